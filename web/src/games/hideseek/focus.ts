/** What the player is looking at. None of it leaves the browser. */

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
  /** Null leaves the choice to the phase. */
  map: "rail" | "town" | null;
  /** Null leaves the choice to the layout: its first panel on a desk, and none on a phone. */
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
  /** Points for the camera to show. Each new list is a new request. */
  sight: LonLat[] | null;
}

const AT_REST: Focus = {
  station: null,
  spot: null,
  map: null,
  panel: null,
  board: null,
  journey: null,
  category: null,
  question: null,
  countering: false,
  sight: null,
};

export const useFocus = create<Focus>(() => AT_REST);

export function resetFocus(): void {
  useFocus.setState(AT_REST);
}

const desk = matchMedia("(min-width: 900px), (min-width: 640px) and (orientation: landscape)");
const tall = matchMedia("(min-height: 640px)");

function useMedia(query: MediaQueryList): boolean {
  const watch = (changed: () => void) => {
    query.addEventListener("change", changed);
    return () => query.removeEventListener("change", changed);
  };
  return useSyncExternalStore(watch, () => query.matches);
}

/** Whether the panels fit beside the map. Otherwise they slide over it. */
export const useDesk = () => useMedia(desk);

/** Whether the team fits under the other panels. */
export const useTall = () => useMedia(tall);

export function openPanel(panel: Panel | null): void {
  useFocus.setState(desk.matches ? { panel } : { panel, station: null, spot: null });
}

export function selectStation(station: StationId | null): void {
  useFocus.setState({ station, spot: null, ...(desk.matches || !station ? {} : { panel: null }) });
}

export function selectSpot(spot: string | null): void {
  useFocus.setState({ spot, station: null, ...(desk.matches || !spot ? {} : { panel: null }) });
}

/** After a move: back to the map. */
export function backToMap(): void {
  useFocus.setState({
    station: null,
    spot: null,
    category: null,
    question: null,
    countering: false,
    ...(desk.matches ? {} : { panel: null }),
  });
}
