/** The state of each spot, and the time that it takes to walk there. */

import { useReadOnly } from "../actions";
import type { SpotInfo, SpotScene, TownScene } from "../generated";
import { useLookup } from "../lookup";
import { roundIsOver, useView, type View } from "../view";
import type { SpotState } from "./map/TownMap";

export function stateOf({ endgame, reveal_scene: reveal }: View, { id }: SpotScene): SpotState {
  if (reveal?.spot_id === id) return "found";
  if (endgame?.searched.includes(id)) return "searched";
  if (!endgame?.spots_left) return "plain";
  return endgame.spots_left.includes(id) ? "left" : "out";
}

export function spotName(town: TownScene, id: string | null | undefined): string {
  return town.spots.find((spot) => spot.id === id)?.name ?? "";
}

/** The spots with the minutes to each, nearest first, for a player who can still walk. */
export function useWalkingTimes(): SpotInfo[] | undefined {
  const readOnly = useReadOnly();
  const walks = useView(
    (view) => !roundIsOver(view) && (view.role === "seeker") === (view.endgame !== null),
  );
  const plan = useView(({ endgame, hiding }) => [endgame?.goal, hiding?.spot?.spot_id].join());
  return useLookup("get_town", walks && !readOnly ? {} : null, plan).result?.spots;
}
