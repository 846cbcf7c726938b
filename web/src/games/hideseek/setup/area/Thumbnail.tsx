/** A still picture of the play area. It is SVG, so that a lobby needs no WebGL. */

import type { Feature, LineString, MultiPolygon, Polygon } from "geojson";
import { memo } from "react";
import { useTheme } from "../../../../shell";
import type { Atlas } from "../../assets";
import { mercator } from "../../map/canvas/motion";
import { stationPoints } from "../../map/framing";
import { boundsOf } from "../../map/globe";
import { type LonLat, lonLat } from "../../map/network";
import { paletteFor, SIGN_INK } from "../../map/style/palette";
import { AreaMask } from "./AreaMask";
import type { Choice } from "./choice";
import { type Pixel, pathThrough, pointsOf, ringOf } from "./outline";
import type { Preview } from "./preview";
import { allTracks } from "./tracks";

const [WIDTH, HEIGHT, MARGIN] = [360, 240, 16];

/** The projection that fits these points into the picture. */
function fitting(points: LonLat[]): (point: LonLat) => Pixel {
  const [west, south, east, north] = boundsOf(points);
  const [[left, bottom], [right, top]] = [mercator([west, south]), mercator([east, north])];
  const span = Math.max(
    (right - left) / (WIDTH - 2 * MARGIN),
    (bottom - top) / (HEIGHT - 2 * MARGIN),
  );
  const scale = 1 / Math.max(span, 1e-9);
  return (point) => {
    const [x, y] = mercator(point);
    return [
      WIDTH / 2 + (x - (left + right) / 2) * scale,
      HEIGHT / 2 + (y - (top + bottom) / 2) * scale,
    ];
  };
}

function ringsOf({ geometry }: Feature): LonLat[][] {
  const { type, coordinates } = geometry as Polygon | MultiPolygon;
  return (type === "Polygon" ? coordinates : coordinates.flat()) as LonLat[][];
}

interface ThumbnailProps {
  atlas: Atlas;
  choice: Choice;
  preview: Preview | undefined;
}

export const Thumbnail = memo(function Thumbnail({ atlas, choice, preview }: ThumbnailProps) {
  const { network, geography } = atlas;
  const palette = paletteFor(useTheme() === "dark");
  const area = pointsOf(choice.play_area, network);
  const project = fitting(area.length ? area : network.stations.map(lonLat));
  const path = (points: LonLat[]) => pathThrough(points.map(project));
  const dots = (ids: string[] = []) =>
    stationPoints(network, ids)
      .map((point) => `${path([point])}h0`)
      .join("");

  const countries = geography?.features.filter(({ properties }) => properties?.kind === "country");
  const tracks = new Map<string, string>();
  for (const { properties, geometry } of allTracks(network, palette, choice)) {
    const points = (geometry as LineString).coordinates as LonLat[];
    tracks.set(properties?.colour, (tracks.get(properties?.colour) ?? "") + path(points));
  }
  const starts = dots(preview?.starts.map((start) => start.station_id));
  const size = Math.min(6, Math.max(2.4, 60 / Math.sqrt(preview?.stations.length ?? 1)));

  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      className="size-full"
      style={{ background: geography ? palette.sea : palette.land }}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path
        d={countries?.flatMap(ringsOf).map(path).join("")}
        fill={palette.land}
        stroke={palette.border}
        strokeWidth={0.5}
      />
      {[...tracks].map(([colour, d]) => (
        <path key={colour} d={d} stroke={colour} strokeWidth={size / 3.5} opacity={0.75} />
      ))}
      <path d={dots(preview?.in_reach)} stroke={palette.ring} strokeWidth={size + 1} />
      <path d={dots(preview?.in_reach)} stroke={palette.left} strokeWidth={size} />
      {area.length > 0 && <AreaMask outline={path(ringOf(area))} palette={palette} />}
      <path d={starts} stroke={SIGN_INK} strokeWidth={choice.start_station ? 13 : 8} />
      <path d={starts} stroke={palette.seekers} strokeWidth={choice.start_station ? 9 : 5} />
    </svg>
  );
});
