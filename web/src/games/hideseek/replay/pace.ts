/** How fast a replay runs. */

import type { View } from "../view";

/** Game minutes per real second on the built-in maps. A live match runs at 0.5. */
const BY_TRAIN = 4;
/** The end game is slower, since something happens every few minutes instead of every hour. */
const ON_FOOT = 1.5;
/** Once the hider has settled, nothing happens until the seeking goes on. */
const SETTLED = 40;

/**
 * Views from release 0.1.0 have no time scale. It is recovered from their cooldown, which is this
 * value times the scale.
 */
const FIRST_COOLDOWN_MINUTES = 30;

/** A replay's speed in game minutes per real second. It takes the view that shows everything. */
export function replayRate({ phase, move, hiding, rules_scene: rules }: View): number {
  const scale = rules.time_scale ?? rules.cooldown_minutes / FIRST_COOLDOWN_MINUTES;
  if (phase === "endgame") return ON_FOOT * scale;
  return (hiding?.settled && (phase === "hiding" || move) ? SETTLED : BY_TRAIN) * scale;
}
