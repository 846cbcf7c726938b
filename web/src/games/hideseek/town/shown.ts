/** Decides whether the town or the rail map is shown. */

import { useReadOnly } from "../actions";
import { useFocus } from "../focus";
import type { TownScene } from "../generated";
import { useView } from "../view";

/** The town that the viewer may see. Before the end game, only the hider knows it. */
export function useTown(): TownScene | null {
  return useView((view) => view.town_scene ?? view.hider_town_scene ?? null);
}

/**
 * The town, if it is shown. By default that is in the end game, and while the hider picks a spot.
 */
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
