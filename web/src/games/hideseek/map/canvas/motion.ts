/** Interpolates the trains' positions from the timetable, on the Mercator unit square. */

import { item, type LonLat, type Network, patternOf, track } from "../network";

/** How a run differs from its timetable. Each hold is `[at, seconds]`: a pause and its length. */
export interface Deviation {
  holds: readonly (readonly number[])[];
  ends_at?: number | null;
}

export type Deviations = ReadonlyMap<number, Deviation>;

/** A point and the unit vector of travel there. */
export interface Pose {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

/** The corners of the track between two stops: x, y, and the fraction of its length so far. */
type HopPath = Float64Array;

export function mercator([lon, lat]: LonLat): [x: number, y: number] {
  const y = Math.log(Math.tan(Math.PI / 4 + (lat * Math.PI) / 360));
  return [(lon + 180) / 360, 0.5 - y / (2 * Math.PI)];
}

export function unmercator(x: number, y: number): LonLat {
  return [x * 360 - 180, (Math.atan(Math.sinh(Math.PI * (1 - 2 * y))) * 180) / Math.PI];
}

/**
 * The timetable second that a train has reached at a real second. It stands still during a hold.
 */
export function timetableSecond(deviation: Deviation | undefined, second: number): number {
  if (!deviation) return second;
  let own = second;
  for (const hold of deviation.holds) {
    if (own <= item(hold, 0)) break;
    own = Math.max(item(hold, 0), own - item(hold, 1));
  }
  return Math.min(own, deviation.ends_at ?? own);
}

function hopPathOf(points: LonLat[]): HopPath {
  const path = new Float64Array(points.length * 3);
  let length = 0;
  points.map(mercator).forEach(([x, y], corner) => {
    const at = corner * 3;
    if (corner > 0) length += Math.hypot(x - item(path, at - 3), y - item(path, at - 2));
    path.set([x, y, length], at);
  });
  for (let at = 2; at < path.length; at += 3) path[at] = item(path, at) / (length || 1);
  return path;
}

export class Fleet {
  private readonly paths = new Map<number, HopPath>();
  private readonly ends: number[];

  constructor(readonly network: Network) {
    this.ends = network.runs.start.map(
      (start, run) => start + (patternOf(network, run).times.at(-1) ?? 0),
    );
  }

  /** Calls `visit` for every train on the rails. The pose is reused, so that a frame allocates nothing. */
  each(second: number, deviations: Deviations, visit: (run: number, pose: Pose) => void): void {
    const pose = { x: 0, y: 0, dx: 1, dy: 0 };
    const starts = this.network.runs.start;
    for (let run = 0; run < starts.length; run++) {
      if (second <= item(starts, run)) continue;
      const deviation = deviations.get(run);
      const own = timetableSecond(deviation, second);
      if (this.isRunning(run, own, deviation)) visit(run, this.poseAt(run, own, pose));
    }
  }

  isRunning(run: number, own: number, deviation: Deviation | undefined): boolean {
    const started = own > item(this.network.runs.start, run);
    return started && own < item(this.ends, run) && own !== deviation?.ends_at;
  }

  /** The index of the hop that a run is on, or is about to start, at a timetable second. */
  hopAt(run: number, own: number): number {
    const { times, stations } = patternOf(this.network, run);
    const since = own - item(this.network.runs.start, run);
    let hop = 0;
    while (hop < stations.length - 2 && item(times, hop * 2 + 2) <= since) hop++;
    return hop;
  }

  poseAt(run: number, own: number, pose: Pose = { x: 0, y: 0, dx: 1, dy: 0 }): Pose {
    const { times, stations } = patternOf(this.network, run);
    const hop = this.hopAt(run, own);
    const left = item(times, hop * 2 + 1);
    const riding = own - item(this.network.runs.start, run) - left;
    const share = Math.min(1, Math.max(0, riding / (item(times, hop * 2 + 2) - left || 1)));
    const path = this.path(item(stations, hop), item(stations, hop + 1));
    let at = 0;
    while (at < path.length - 6 && item(path, at + 5) <= share) at += 3;
    const dx = item(path, at + 3) - item(path, at);
    const dy = item(path, at + 4) - item(path, at + 1);
    const part = (share - item(path, at + 2)) / (item(path, at + 5) - item(path, at + 2) || 1);
    const length = Math.sqrt(dx * dx + dy * dy) || 1;
    pose.x = item(path, at) + dx * part;
    pose.y = item(path, at + 1) + dy * part;
    pose.dx = dx / length;
    pose.dy = dy / length;
    return pose;
  }

  private path(from: number, to: number): HopPath {
    const key = from * this.network.stations.length + to;
    let path = this.paths.get(key);
    if (!path) {
      path = hopPathOf(track(this.network, from, to));
      this.paths.set(key, path);
    }
    return path;
  }
}
