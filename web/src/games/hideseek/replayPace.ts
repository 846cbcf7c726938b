/** How fast a replay runs. */

import type { View } from "./view";

/** Game minutes in a second, on a continent, where the live clock shows half a minute in one. */
const BY_TRAIN = 4;
/** On foot something happens every few minutes, and not every hour. */
const ON_FOOT = 1.5;
/** Once the hider has settled, nothing happens until the seeking goes on. */
const SETTLED = 40;

/** The first release's views have no time scale, but hold this rest, scaled to their map. */
const FIRST_COOLDOWN_MINUTES = 30;

/** Game minutes in a second of a replay, for the view with everything shown. */
export function replayRate({ phase, move, hiding, rules_scene: rules }: View): number {
  const scale = rules.time_scale ?? rules.cooldown_minutes / FIRST_COOLDOWN_MINUTES;
  if (phase === "endgame") return ON_FOOT * scale;
  return (hiding?.settled && (phase === "hiding" || move) ? SETTLED : BY_TRAIN) * scale;
}
