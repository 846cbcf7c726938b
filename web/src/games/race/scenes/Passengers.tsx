/** The passengers who are not on a train: those who wait, and those who have arrived. */

import { GOLD, INK } from "../art/colours";
import { Person, UrgentMark } from "../art/Face";
import { STAR } from "../art/PairFrame";
import { stationColour } from "../art/StationHouse";
import type { Passenger, Route } from "../generated";
import { useView } from "../session";
import { PLATFORM_SET_BACK, type Terrain, TRACK_LENGTH } from "./terrain";

/** A waiting passenger. Their ticket has the colour of their destination. */
function Waiting({ name, face, destination, urgent }: Passenger) {
  return (
    <g data-waiting={name} transform="scale(1.1)">
      <Person face={face} />
      <rect
        x="-22"
        y="-19"
        width="15"
        height="12"
        rx="3"
        fill={stationColour(destination)}
        stroke="#fff"
        strokeWidth="1.5"
      />
      <rect x="-22" y="-84" width="44" height="16" rx="8" fill="#fff" />
      <text y="-72" textAnchor="middle" fontSize="12" fontWeight="800" fill={INK}>
        {name}
      </text>
      {urgent && <UrgentMark x={0} y={-95} />}
    </g>
  );
}

function Arrived({ face, thanks }: { face: number; thanks: boolean }) {
  return (
    <g className="race-pop">
      <g transform="scale(0.85)">
        <Person face={face} />
      </g>
      {thanks && (
        <g transform="translate(0 -90) scale(2.2)">
          <path className="race-float" d={STAR} fill={GOLD} stroke="#fff" strokeLinejoin="round" />
        </g>
      )}
    </g>
  );
}

export function Passengers({ route, terrain }: { route: Route; terrain: Terrain }) {
  const carriers = useView((view) => view.carriers);
  const delivered = useView((view) => view.delivered);
  const own = useView((view) => view.seat);
  return route.passengers.map((passenger, index) => {
    const waiting = carriers?.[index] === null;
    if (!waiting && !delivered?.[index]) return null;
    const end = waiting ? "station" : "destination";
    const place = route.passengers
      .slice(0, index)
      .filter((other) => other[end] === passenger[end]).length;
    const x = (route.stations[passenger[end]]?.at ?? 0) * TRACK_LENGTH;
    const y = terrain.railAt(x) - PLATFORM_SET_BACK - 2;
    return (
      <g
        key={passenger.name}
        transform={`translate(${x + (waiting ? -20 - place * 52 : 108 - place * 22)} ${y})`}
      >
        {waiting ? (
          <Waiting {...passenger} />
        ) : (
          <Arrived face={passenger.face} thanks={carriers?.[index] === own} />
        )}
      </g>
    );
  });
}
