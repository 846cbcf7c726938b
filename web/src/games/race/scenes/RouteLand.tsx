/** The static parts of a route: the track, the stations and the landscape. */

import { memo } from "react";
import { INK } from "../art/colours";
import { StationHouse } from "../art/StationHouse";
import { Chequers, Cottage, Flowers, Sheep, Tree } from "../art/scenery";
import type { Route } from "../generated";
import { seeded, upTo } from "../sequences";
import { stationName } from "./serverStrings";
import { landOf, MARGIN, PLATFORM_SET_BACK, SPAN, type Terrain, TRACK_LENGTH } from "./terrain";

const BUFFERS = TRACK_LENGTH + 262;

interface LandProps {
  route: Route;
  terrain: Terrain;
  height: number;
}

function Rails({ terrain }: { terrain: Terrain }) {
  const points = upTo((BUFFERS + MARGIN) / 20).map((step) => {
    const x = step * 20 - MARGIN + 20;
    return `${x},${terrain.railAt(x).toFixed(1)}`;
  });
  const line = { points: points.join(" "), fill: "none" };
  return (
    <>
      <polyline {...line} stroke="var(--road)" strokeWidth="32" strokeLinecap="round" />
      <polyline {...line} stroke="#9a6b43" strokeWidth="22" strokeDasharray="7 12" />
      <polyline {...line} stroke="#7b8496" strokeWidth="3" transform="translate(0 -6)" />
      <polyline {...line} stroke="#4d5568" strokeWidth="3.5" transform="translate(0 5)" />
      <g transform={`translate(${BUFFERS} ${terrain.railAt(BUFFERS)})`}>
        <path d="M0 4V-96M0-26L18 4" stroke={INK} strokeWidth="5" strokeLinecap="round" />
        <rect x="-9" y="-32" width="12" height="20" rx="3" fill="#f0564a" />
        <g transform="translate(2 -72) rotate(-90)">
          <Chequers x={0} y={0} height={36} />
        </g>
      </g>
    </>
  );
}

export const RouteLand = memo(function RouteLand({ route, terrain, height }: LandProps) {
  const random = seeded(route.landscape + 1);
  const snow = landOf(route) === "snow";
  const stations = route.stations.map(({ at }) => at * TRACK_LENGTH);
  const spots = upTo(SPAN / 85).map((spot) => ({
    x: spot * 85 - MARGIN + random() * 50,
    kind: random(),
    depth: random(),
    spot,
  }));
  return (
    <>
      <rect x={-MARGIN} y={terrain.horizon} width={SPAN} height={height} fill="var(--grass)" />
      {spots
        .filter(({ x }) => stations.every((station) => Math.abs(station - x) > 150))
        .map(({ x, kind, depth, spot }) => {
          const y = terrain.horizon + 4 + depth * (terrain.railAt(x) - terrain.horizon - 28);
          if (kind < 0.12) return <Cottage key={spot} x={x} y={y} tint={spot} />;
          if (kind < 0.24) return <Sheep key={spot} x={x} y={y} size={0.9} />;
          return (
            kind < 0.85 && (
              <Tree key={spot} x={x} y={y} size={0.7 + depth * 0.5} pine={snow || kind > 0.65} />
            )
          );
        })}
      {route.stations.map(({ name }, index) => {
        const x = stations[index] ?? 0;
        return (
          <g key={name} transform={`translate(${x} ${terrain.railAt(x) - PLATFORM_SET_BACK})`}>
            <StationHouse index={index} name={stationName(name)} />
          </g>
        );
      })}
      <Rails terrain={terrain} />
      {spots.map(({ x, kind, depth, spot }) => {
        const near = terrain.railAt(x) + 42;
        const y = near + depth * (height - near);
        return snow || kind > 0.8 ? (
          <ellipse key={spot} cx={x} cy={y - 6} rx={10 + kind * 14} ry="5" fill="var(--tuft)" />
        ) : (
          <Flowers key={spot} x={x} y={y} tint={spot} size={1.1} />
        );
      })}
    </>
  );
});
