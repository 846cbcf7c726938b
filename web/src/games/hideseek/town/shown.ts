/** Whether the town takes the rail map's place. */

import { useFocus } from "../focus";
import type { TownScene } from "../generated";
import { useReadOnly } from "../moves";
import { useView } from "../view";

/** The town that the viewer knows of: everybody's in the end game, and before it the hider's own. */
export function useTown(): TownScene | null {
  return useView((view) => view.town_scene ?? view.hider_town_scene ?? null);
}

/** The town, if it is on show. Unless the player has switched maps, that is when it matters most. */
export function useShownTown(): TownScene | null {
  const town = useTown();
  const readOnly = useReadOnly();
  const wanted = useFocus((focus) => (focus.station ? "rail" : focus.map));
  const reached = useView((view) => view.endgame !== null);
  const choosing = useView(
    (view) => view.reveal_scene === null && view.hiding?.spot?.chosen === false,
  );
  return (wanted ? wanted === "town" : reached || (choosing && !readOnly)) ? town : null;
}

export function showMap(map: "rail" | "town"): void {
  useFocus.setState({ map, station: null, spot: null });
}
