/** Fetches the server's preview of a match with the chosen area, lines and start. */

import { useEffect, useRef, useState } from "react";
import { asRefusal, type Refusal, request } from "../../../../shell";
import type { GameSettings, StationBrief } from "../../generated";
import type { Minute, StationId } from "../../map/network";
import type { Choice } from "./choice";

/** As in `fogline.games.hideseek.maps.preview`. */
export interface Preview {
  stations: StationId[];
  lines: string[];
  lines_off: string[];
  starts: (StationBrief & { in_reach: number })[];
  start_hubs: StationId[];
  in_reach: StationId[];
  hiding_minutes: Minute;
  seeking_minutes: Minute;
  scale: { start_minute: Minute };
  warnings: { code: string; message: string }[];
}

export interface PreviewState {
  /** The last preview is kept while the next one loads, so that the map does not flicker. */
  preview?: Preview;
  refusal?: Refusal;
  /** True while the preview or refusal belongs to an earlier choice. */
  stale: boolean;
  retry(): void;
}

const DEBOUNCE_MS = 150;

/**
 * Requests a preview, debounced, whenever the choice changes. It requests none without a choice.
 */
export function useAreaPreview(settings: GameSettings, choice: Choice | undefined): PreviewState {
  const { map, ruleset, hiding_minutes, seeking_minutes } = settings;
  const asked = JSON.stringify({ map, ruleset, hiding_minutes, seeking_minutes, ...choice });
  const [answer, setAnswer] = useState<{ asked?: string; preview?: Preview; refusal?: Refusal }>(
    {},
  );
  const stale = choice !== undefined && answer.asked !== asked;
  // Requests are sent one at a time, and a choice that has changed by its turn is skipped.
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    if (!stale) return;
    let wanted = true;
    async function ask() {
      if (!wanted) return;
      const body = { settings: JSON.parse(asked) };
      const got = await request<Preview>("/api/games/hideseek/preview", { body }).then(
        (preview) => ({ preview }),
        (error) => ({ refusal: asRefusal(error) }),
      );
      if (wanted) setAnswer({ asked, ...got });
    }
    const timer = setTimeout(() => {
      queue.current = queue.current.then(ask);
    }, DEBOUNCE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked, stale]);

  return { preview: answer.preview, refusal: answer.refusal, stale, retry: () => setAnswer({}) };
}

/**
 * Replaces names with ids in a choice. A room created through the API may name its lines and start.
 */
export function byIds(choice: Choice, { preview, stale }: PreviewState): Choice {
  if (!preview || stale) return choice;
  const start_station = choice.start_station && (preview.starts[0]?.station_id ?? null);
  return { ...choice, lines_off: preview.lines_off, start_station };
}
