/**
 * What the player has open, chosen or half typed. It lives apart from the view, so that no update
 * can reset it.
 */
import { createContext, use } from "react";
import { createStore, type StoreApi, useStore } from "zustand";
import type { Draft } from "./diplomacy/deals/draft";
import type { CampaignView, Report } from "./generated";
import { type Camera, createCamera } from "./map/camera";
import { extent, type Grid, type TileId } from "./map/hexes";

export type NationTab =
  "economy" | "resources" | "research" | "orders" | "politics" | "intelligence";

export interface Selection {
  /** Where it was made. Chosen units may since have walked on. */
  tile: TileId;
  units: readonly number[];
  showing: "units" | "city" | "tile";
}

/** An order that waits for its target. */
export interface Aim {
  prompt: string;
  targets: readonly TileId[];
  /** Whether any tile will do, and the targets are only suggestions. */
  free: boolean;
  fire(tile: TileId): void;
}

/** A march that waits to be confirmed. */
export type Plan = { tile: TileId } & (
  | { route: readonly TileId[]; hours: number }
  | { whyNot: string }
);

export interface DeskState {
  selection: Selection | null;
  aim: Aim | null;
  plan: Plan | null;
  /** Good places for the chosen settler. */
  sites: readonly TileId[];
  pointed: TileId | null;
  blame: number | null;
  window: "nation" | "diplomacy" | null;
  tab: NationTab;
  intelligenceTab: "spies" | "propaganda";
  campaign: Partial<Pick<CampaignView, "audience" | "subject" | "stance" | "budget">>;
  diplomacyTab: "nations" | "reports" | "accusations";
  /** The nation whose page is open in Diplomacy. */
  partner: number | null;
  /** The deal that is being put together for each nation. */
  drafts: Record<number, Draft | undefined>;
  /** The report that went with the last offer to each nation. */
  dealtReports: Record<number, number | undefined>;
  report: Report | null;
  feed: "news" | "chat" | null;
  chatTo: number | null;
  chatDraft: string;
}

export interface Desk {
  grid: Grid;
  camera: Camera;
  store: StoreApi<DeskState>;
  set(changed: Partial<DeskState>): void;
}

/** Whether it is a phone held sideways. It is the style sheet's `short`. */
export const isShort = () => matchMedia("(min-width: 34rem) and (max-height: 30rem)").matches;

/** Whether panels stand beside the map. It is the style sheet's `wide`. */
export const isWide = () => isShort() || matchMedia("(min-width: 48rem)").matches;

/** Whether the feed and the selection can be open together. On a phone they take turns. */
export const fitsTwoPanels = () => isWide() && !isShort();

export function createDesk(grid: Grid, hasNews: boolean): Desk {
  const store = createStore<DeskState>(() => ({
    selection: null,
    aim: null,
    plan: null,
    sites: [],
    pointed: null,
    blame: null,
    window: null,
    tab: "economy",
    intelligenceTab: "spies",
    campaign: {},
    diplomacyTab: "nations",
    partner: null,
    drafts: {},
    dealtReports: {},
    report: null,
    feed: hasNews && fitsTwoPanels() && matchMedia("(min-width: 70rem)").matches ? "news" : null,
    chatTo: null,
    chatDraft: "",
  }));
  return { grid, camera: createCamera(extent(grid)), store, set: store.setState };
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) throw new Error("This component belongs inside Statecraft's screen.");
  return desk;
}

export function useDeskState<R>(select: (state: DeskState) => R): R {
  return useStore(useDesk().store, select);
}
