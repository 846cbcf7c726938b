/** The view, for whoever looks: a seat, a spectator, or somebody who is shown everything. */

import { sessionHooks } from "../../shell";
import type {
  DisruptionsView,
  PlayerView,
  PublicView,
  SecretView,
  Tools,
  Whereabouts,
} from "./generated";

export type View = PublicView & Partial<PlayerView> & Partial<Omit<SecretView, keyof PlayerView>>;

export const { useSession, useView } = sessionHooks<View, Tools>();

/** Game minutes in a real second, on a continent. */
export const USUAL_SPEED = 0.5;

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

export function nameOf(view: View, seat: number): string {
  return view.players[seat]?.name ?? "";
}

/** Where the viewer's own journeys start. Whoever does not hide goes with the seekers. */
export function ownWhereabouts(view: View) {
  return view.hiding && (view.role === "hider" || hiderIsMoving(view)) ? view.hiding : view.seekers;
}

/** The station from which a party's next journey starts: their own, or where they next get off. */
export function originOf({ station_id, aboard, trip }: Whereabouts): string | null {
  return (aboard ? null : station_id) ?? trip?.legs[0]?.to_station ?? station_id;
}
