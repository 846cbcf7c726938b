/**
 * The screen's own state: open windows, the selection and unsent forms. It is stored apart from the
 * view, so that an update from the server can't reset it.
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
  /** The tile that was selected. Selected units may have moved since. */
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

export interface UiState {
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

export interface Ui {
  grid: Grid;
  camera: Camera;
  store: StoreApi<UiState>;
  set(changed: Partial<UiState>): void;
}

/** Whether this is a phone in landscape. It matches the CSS variant `short`. */
export const isShort = () => matchMedia("(min-width: 34rem) and (max-height: 30rem)").matches;

/** Whether panels go beside the map instead of below it. It matches the CSS variant `wide`. */
export const isWide = () => isShort() || matchMedia("(min-width: 48rem)").matches;

/** Whether the feed and the selection can be open together. A phone shows one at a time. */
export const fitsTwoPanels = () => isWide() && !isShort();

export function createUi(grid: Grid, hasNews: boolean): Ui {
  const store = createStore<UiState>(() => ({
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

export const UiContext = createContext<Ui | null>(null);

export function useUi(): Ui {
  const ui = use(UiContext);
  if (!ui) throw new Error("This component belongs inside Statecraft's screen.");
  return ui;
}

export function useUiState<R>(select: (state: UiState) => R): R {
  return useStore(useUi().store, select);
}
