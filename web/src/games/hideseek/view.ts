/** The view's type and selectors, for a player, a spectator or a replay that shows everything. */

import { sessionHooks } from "../../shell";
import type {
  DisruptionsView,
  PlayerView,
  PublicView,
  SecretView,
  Tools,
  Whereabouts,
} from "./generated";
import { upgraded } from "./replay/oldViews";

export type View = PublicView & Partial<PlayerView> & Partial<Omit<SecretView, keyof PlayerView>>;

const hooks = sessionHooks<View, Tools>();

export const { useSession } = hooks;

export function useView(): View;
export function useView<R>(select: (view: View) => R): R;
export function useView(select: (view: View) => unknown = (view) => view): unknown {
  return hooks.useView((view) => select(upgraded(view)));
}

/** Game minutes per real second. The map's time scale multiplies it. */
export const NORMAL_SPEED = 0.5;

export function railwayOf(view: View): DisruptionsView | null {
  return view.hider_railway_scene ?? view.railway_scene;
}

export function roundIsOver(view: View): boolean {
  return view.phase === "round_end" || view.phase === "finished";
}

/** In the head start and in a Move the hider travels, and the seekers stand still. */
export function hiderIsMoving(view: View): boolean {
  return view.phase === "hiding" || (view.phase === "seeking" && view.move !== null);
}

/** Whether the seekers may act: on the railway, or in the end game. */
export function huntIsOn(view: View): boolean {
  return !roundIsOver(view) && !hiderIsMoving(view);
}

export function seekerCount(view: View): number {
  return view.players.length - 1;
}

export function nameOf(view: View, seat: number): string {
  return view.players[seat]?.name ?? "";
}

/** The party from whose position the viewer's journeys start: the hider, or else the seekers. */
export function ownWhereabouts(view: View) {
  return view.hiding && (view.role === "hider" || hiderIsMoving(view)) ? view.hiding : view.seekers;
}

/** The station from which a party's next journey starts: their own, or where they next get off. */
export function originOf({ station_id, aboard, trip }: Whereabouts): string | null {
  return (aboard ? null : station_id) ?? trip?.legs[0]?.to_station ?? station_id;
}
