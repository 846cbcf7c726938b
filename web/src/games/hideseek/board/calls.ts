/** Every station's timetable, from the map and its asset `boards`. */

import { item, type Network, patternOf } from "../map/network";

/** A train's scheduled stop at a station. */
export type Call = [run: number, second: number, platform: string];

/** Both lists are sorted by time. */
export interface StationCalls {
  departures: Call[];
  arrivals: Call[];
}

/** The `boards` asset from `fogline.rail.export`. Calls are numbered through all runs, in order. */
export interface Boards {
  platform_names: string[];
  platforms: number[];
  no_boarding: number[];
  no_alighting: number[];
}

export function callsByStation(network: Network, boards: Boards): StationCalls[] {
  const byStation = network.stations.map((): StationCalls => ({ departures: [], arrivals: [] }));
  const [noBoarding, noAlighting] = [new Set(boards.no_boarding), new Set(boards.no_alighting)];
  let call = 0;
  for (const [run, start] of network.runs.start.entries()) {
    const { stations, times } = patternOf(network, run);
    for (const [stop, station] of stations.entries()) {
      const { departures, arrivals } = item(byStation, station);
      const platform = item(boards.platform_names, item(boards.platforms, call));
      if (!noAlighting.has(call)) arrivals.push([run, start + item(times, 2 * stop), platform]);
      if (!noBoarding.has(call))
        departures.push([run, start + item(times, 2 * stop + 1), platform]);
      call++;
    }
  }
  for (const { departures, arrivals } of byStation) {
    for (const calls of [departures, arrivals]) calls.sort((a, b) => a[1] - b[1]);
  }
  return byStation;
}
