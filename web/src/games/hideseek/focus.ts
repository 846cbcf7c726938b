/** Local UI state: what the player has selected or opened. None of it is sent to the server. */

import { useSyncExternalStore } from "react";
import { create } from "zustand";
import type { LegView } from "./generated";
import type { LonLat, StationId } from "./map/network";
import type { Category } from "./questions/categories";

export type Panel = "ask" | "cards" | "trains" | "answers" | "team";

interface Focus {
  station: StationId | null;
  /** The id of the chosen spot, on the town map. */
  spot: string | null;
  /** The map that the player switched to. With null, the phase decides. */
  map: "rail" | "town" | null;
  /** The open panel. Null means the first panel in the wide layout, and none in the narrow one. */
  panel: Panel | null;
  /** The station whose board is shown, if it is not the player's own. */
  board: StationId | null;
  /** A journey that the player is considering, drawn dashed. */
  journey: LegView[] | null;
  /** The open page of the question picker, and the id of the question that is drawn on the map. */
  category: Category | null;
  question: string | null;
  /** The player has chosen Counter, and is picking something else to propose. */
  countering: boolean;
  /** Points for the camera to bring into view. Setting a new array moves the camera again. */
  cameraRequest: LonLat[] | null;
}

const INITIAL_FOCUS: Focus = {
  station: null,
  spot: null,
  map: null,
  panel: null,
  board: null,
  journey: null,
  category: null,
  question: null,
  countering: false,
  cameraRequest: null,
};

export const useFocus = create<Focus>(() => INITIAL_FOCUS);

export function resetFocus(): void {
  useFocus.setState(INITIAL_FOCUS);
}

const wide = matchMedia(
  "(min-width: 900px) and (min-height: 30.001rem), (min-width: 640px) and (min-height: 30.001rem) and (orientation: landscape)",
);
// This is the same query as the `short:` variant in the styles.
const short = matchMedia("(min-width: 34rem) and (max-height: 30rem)");
const tall = matchMedia("(min-height: 640px)");

function useMedia(query: MediaQueryList): boolean {
  const watch = (changed: () => void) => {
    query.addEventListener("change", changed);
    return () => query.removeEventListener("change", changed);
  };
  return useSyncExternalStore(watch, () => query.matches);
}

/** Whether a panel is always open beside the map. Otherwise one card or panel shows at a time. */
export const useWide = () => useMedia(wide);

/** Whether this is a phone held sideways, where the cards go beside the map instead of over it. */
export const useShort = () => useMedia(short);
/** Whether the team fits under the other panels. */
export const useTall = () => useMedia(tall);

export function openPanel(panel: Panel | null): void {
  useFocus.setState(wide.matches ? { panel } : { panel, station: null, spot: null });
}

export function selectStation(station: StationId | null): void {
  useFocus.setState({ station, spot: null, ...(wide.matches || !station ? {} : { panel: null }) });
}

export function selectSpot(spot: string | null): void {
  useFocus.setState({ spot, station: null, ...(wide.matches || !spot ? {} : { panel: null }) });
}

/** Clears the selection, and in the narrow layout closes the panel. Called after an action. */
export function backToMap(): void {
  useFocus.setState({
    station: null,
    spot: null,
    category: null,
    question: null,
    countering: false,
    ...(wide.matches ? {} : { panel: null }),
  });
}
