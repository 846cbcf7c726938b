/** Where a board's rows come from, and the time at which boards and journeys begin. */

import { useMemo } from "react";
import { useNow } from "../../../shell";
import { useReadOnly } from "../actions";
import { useCalls, useNetwork } from "../assets";
import { type Lookup, useLookup } from "../lookup";
import type { Minute, StationId } from "../map/network";
import { deviationsOf } from "../map/scene";
import { hiderIsMoving, ownWhereabouts, railwayOf, useView } from "../view";
import { boardOf, type Trains } from "./timetable";

export const ROWS = 30;

/** When the seekers can next act. Defined only for a seeker, while the hider is travelling. */
export function useSeekingBegins(): Minute | undefined {
  return useView((view) =>
    view.role === "seeker" && hiderIsMoving(view)
      ? (view.move?.until ?? view.hiding_ends)
      : undefined,
  );
}

/** When the viewer's train gets to a station, if that is where they next get off. */
export function useAlighting(station: StationId): Minute | undefined {
  return useView((view) => {
    const { aboard, trip } = ownWhereabouts(view);
    return aboard && trip?.legs[0]?.to_station === station ? trip.legs[0].arrive : undefined;
  });
}

/** The earliest time at which the viewer could board a train at their own station. */
export function useFreeToBoard(station: StationId): Minute {
  const now = useNow(useNetwork().scale.time / 4);
  const changed = useView((view) => ownWhereabouts(view).can_board_from);
  return Math.max(now, changed ?? now, useAlighting(station) ?? now);
}

/**
 * A board's rows. A player gets them from the server. For a spectator or a replay they are computed
 * from the public timetable and the delays in the view, which reveals nothing new.
 */
export function useSchedule(
  station: StationId,
  from: Minute | undefined,
  arrivals: boolean,
): Lookup<Trains> {
  const network = useNetwork();
  const watching = useReadOnly();
  const curse = useView((view) => view.curse?.kind);
  const args = { station_id: station, from_time: from, arrivals, limit: ROWS };
  const asked = useLookup("get_schedule", watching ? null : args, curse);

  const loaded = useCalls(watching);
  const refusal = typeof loaded === "string" ? loaded : undefined;
  const data = Array.isArray(loaded) ? loaded[network.indexById.get(station) ?? -1] : undefined;
  const railway = useView((view) => (watching ? railwayOf(view) : null));
  const now = useNow(watching ? network.scale.time : Number.MAX_VALUE);
  const result = useMemo(() => {
    if (!data) return undefined;
    // The view drops the delays of finished trains, so this board can't show past times.
    const period = { now, from: Math.max(now, from ?? now), rows: ROWS };
    const calls = arrivals ? data.arrivals : data.departures;
    return boardOf(network, calls, deviationsOf(railway), period);
  }, [network, data, railway, now, from, arrivals]);
  return watching ? { result, refusal } : asked;
}
