/** Stations and their names. They are painted over the trains, so that nothing hides them. */

import { mercator } from "./motion";
import { lonLat, type Network, type StationId } from "./network";
import type { Party } from "./painter";
import { disc, type Frame, onScreen } from "./pen";

export interface Marks {
  /** Candidates, or what the hider can reach. Null leaves all stations alike. */
  lit: ReadonlySet<StationId> | null;
  selected: StationId | null;
  /** Always named: where somebody is, or is going. */
  named: StationId[];
  /** Of those, the ones that a party's marker stands on. */
  occupied: Record<StationId, Party>;
}

export interface Sign {
  name: string;
  at: [x: number, y: number];
  state: "lit" | "plain" | "dim";
  hub: boolean;
  selected: boolean;
  party: Party | undefined;
  /** Names are placed in order of rank, for as long as they fit. */
  rank: number;
  /** The closeness from which it is named. */
  namedFrom: number;
}

const SMALL_MAP = 80;

export function signsOf(network: Network, { lit, selected, named, occupied }: Marks): Sign[] {
  const small = network.stations.length <= SMALL_MAP;
  const signs = network.stations.map((station): Sign => {
    const state = lit ? (lit.has(station.id) ? "lit" : "dim") : "plain";
    const hub = station.hub ?? false;
    const wanted = station.id === selected || named.includes(station.id);
    const always = wanted || small || hub || state === "lit";
    return {
      name: station.name,
      at: mercator(lonLat(station)),
      state,
      hub,
      selected: station.id === selected,
      party: occupied[station.id],
      rank: wanted ? 0 : (state === "lit" ? 1 : 3) + (hub ? 0 : 1),
      namedFrom: always ? Number.NEGATIVE_INFINITY : state === "dim" ? 3.2 : 2.2,
    };
  });
  return signs.sort((a, b) => a.rank - b.rank);
}

type Box = [left: number, top: number, right: number, bottom: number];

interface Placed {
  sign: Sign;
  x: number;
  y: number;
  radius: number;
}

const MARGIN = 80;
const MOST_NAMES = 70;
const widths = new Map<string, number>();

export function paintSigns(frame: Frame, signs: Sign[]): void {
  const { camera } = frame;
  const few = signs.length <= SMALL_MAP;
  const size = Math.min(1.5, Math.max(0.62, (few ? 1.05 : 0.74) + camera.closeness * 0.13));
  // From afar the small stations that play no part would only be specks.
  const afar = !few && camera.closeness < 0.5;
  const shown = signs.flatMap((sign): Placed[] => {
    if (afar && sign.state === "dim" && sign.rank > 3) return [];
    const [x, y] = onScreen(camera, sign.at);
    if (x < -MARGIN || y < -MARGIN || x > camera.width + MARGIN || y > camera.height + MARGIN) {
      return [];
    }
    const radius = { lit: 5.2, plain: 2.8, dim: few ? 2.8 : 2 }[sign.state] + (sign.hub ? 1.2 : 0);
    return [{ sign, x, y, radius: radius * size }];
  });
  paintDots(frame, shown);
  paintNames(frame, shown);
}

function paintDots({ pen, palette }: Frame, shown: Placed[]) {
  const looks = {
    dim: [palette.paper, palette.quiet, 1.1],
    plain: [palette.paper, palette.ink, 1.4],
    lit: [palette.left, palette.ring, 1.6],
  } as const;
  for (const [state, [fill, stroke, width]] of Object.entries(looks)) {
    for (const { sign, x, y, radius } of shown) {
      if (sign.state !== state) continue;
      disc(pen, x, y, radius + width / 2, stroke);
      disc(pen, x, y, radius - width / 2, fill);
    }
  }
  for (const { x, y, radius } of shown.filter(({ sign }) => sign.selected)) {
    pen.beginPath();
    pen.arc(x, y, radius + 6, 0, Math.PI * 2);
    pen.strokeStyle = palette.ink;
    pen.lineWidth = 3;
    pen.stroke();
  }
}

function overlaps(a: Box, b: Box): boolean {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

/** Each name goes on the first side of its dot where it covers no name and no green station. */
function paintNames({ pen, palette, camera }: Frame, shown: Placed[]) {
  const room = ({ sign, radius }: Placed) => (sign.party ? 13 : radius + (sign.selected ? 8 : 1));
  const taken = shown
    .filter(({ sign }) => sign.state === "lit" || sign.rank === 0)
    .map(
      (dot): Box => [dot.x - room(dot), dot.y - room(dot), dot.x + room(dot), dot.y + room(dot)],
    );
  for (const { sign, x, y } of shown) {
    // A party's tag hangs under the seekers and stands over the hider.
    if (sign.party)
      taken.push(
        sign.party === "seekers"
          ? [x - 22, y + 16, x + 22, y + 35]
          : [x - 22, y - 58, x + 22, y - 16],
      );
  }
  pen.textAlign = "left";
  pen.textBaseline = "middle";
  pen.strokeStyle = palette.land;
  pen.lineWidth = 3.5;
  let [written, font] = [0, ""];
  for (const dot of shown) {
    const { sign, x, y } = dot;
    if (camera.closeness < sign.namedFrom) continue;
    const wanted = `${["700 13px", "700 12.5px", "600 12px", "600 11.5px", "500 11px"][sign.rank]} "Figtree Variable", sans-serif`;
    if (wanted !== font) pen.font = font = wanted;
    const width = widths.get(font + sign.name) ?? pen.measureText(sign.name).width;
    widths.set(font + sign.name, width);
    const gap = room(dot) + 3;
    const corners = [
      [x + gap, y],
      [x - gap - width, y],
      [x - width / 2, y - gap - 6],
      [x - width / 2, y + gap + 6],
    ] as const;
    const corner =
      corners.find(([left, middle]) => {
        const box: Box = [left, middle - 7, left + width, middle + 7];
        const inside = left > 2 && left + width < camera.width - 2;
        return inside && !taken.some((other) => overlaps(box, other));
      }) ?? (sign.rank === 0 ? corners[0] : null);
    if (!corner) continue;
    const [left, middle] = corner;
    taken.push([left - 8, middle - 11, left + width + 8, middle + 11]);
    pen.fillStyle = sign.state === "dim" && sign.rank > 0 ? palette.faint : palette.ink;
    pen.strokeText(sign.name, left, middle);
    pen.fillText(sign.name, left, middle);
    if (++written === MOST_NAMES) return;
  }
}
