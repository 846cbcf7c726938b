/** How fast each part of a replay is shown. */
import type { GameModule } from "../contract";
import type { Replay } from "./file";
import type { Pace } from "./timeline";
import { type Documents, viewOf } from "./views";

/** A game that names no rate, and is not played in seconds, is shown in about this long. */
const DEFAULT_LENGTH_S = 180;
/** Long enough to read the result of a round, and for the map to come to rest. */
const PAUSE_S = 8;

export function paceOf(
  { entries, time_unit }: Replay,
  module: Partial<GameModule>,
  documentsAt: (count: number) => Documents,
): Pace {
  const length = (entries.at(-1)?.[0] ?? 0) - (entries[0]?.[0] ?? 0);
  const usual = time_unit === "second" ? 1 : length / DEFAULT_LENGTH_S || 1;
  const named = module.replay?.rate ?? usual;

  function rateOf(documents: Documents): number {
    if (typeof named === "number") return named;
    // A file from a stranger may hold any view, and so may lack what the game reads.
    try {
      const rate = named(viewOf(documents, "everything"));
      return rate > 0 && Number.isFinite(rate) ? rate : usual;
    } catch {
      return usual;
    }
  }

  const [rates, phases]: [number[], unknown[]] = [[], []];
  for (const index of entries.keys()) {
    const documents = documentsAt(index + 1);
    rates.push(rateOf(documents));
    phases.push(documents.shared?.phase);
  }
  // In a game with no clock no phase takes game time, so only `stepGap` separates the moves.
  const clocked = length > 0;
  return {
    rates,
    phases,
    pause: clocked ? PAUSE_S : 0,
    stepGap: module.Screen && clocked ? 0.02 : 0.6,
  };
}
