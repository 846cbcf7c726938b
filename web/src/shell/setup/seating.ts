import { plural, t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { request } from "../server/http";
import type { GameInfo, Seating, Values } from "../server/protocol";

/**
 * The numbers of seats that a game allows with these settings, or undefined until the server first
 * replies. The previous reply is kept while the next one loads, and while a setting is invalid.
 */
export function useSeating(game: GameInfo, settings: Values): Seating | undefined {
  const [seating, setSeating] = useState<Seating>();
  const asked = game.seats_follow_settings ? JSON.stringify(settings) : null;

  useEffect(() => {
    if (asked === null) return;
    let wanted = true;
    const body = { settings: JSON.parse(asked) };
    request<Seating>(`/api/games/${encodeURIComponent(game.id)}/seats`, { body }).then(
      (answer) => wanted && setSeating(answer),
      // Whatever is wrong is reported when the settings are saved.
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [game.id, asked]);

  return asked === null ? game.seats : seating;
}

/** What the host must do for this many seats to suit the settings, if anything. */
export function seatCountAdvice({ least, most }: Seating, count: number): string | null {
  if (least <= count && count <= most) return null;
  const wanted =
    least === most
      ? plural(most, { one: "These settings take # seat.", other: "These settings take # seats." })
      : plural(most, {
          one: `These settings take ${least} to # seat.`,
          other: `These settings take ${least} to # seats.`,
        });
  const number = count < least ? least - count : count - most;
  const remedy =
    count < least
      ? t`Add ${number}, or choose other settings.`
      : t`Remove ${number}, or choose other settings.`;
  return `${wanted} ${remedy}`;
}

export function removeSeatLabel(number: number): string {
  return t`Remove seat ${number}`;
}
