import { useRef } from "react";
import { useFrame } from "../../../shell";
import { livery } from "../art/colours";
import { Portrait } from "../art/Face";
import { Avatar } from "../art/Head";
import { stationColour } from "../art/StationHouse";
import type { Route } from "../generated";
import { trainPosition } from "../scenes/paths";
import { useSession, useView } from "../session";

/** The whole route in a line: the stations, who waits at each, and where the trains are. */
export function RouteMap({ route }: { route: Route }) {
  const session = useSession();
  const racers = useView((view) => view.racers);
  const carriers = useView((view) => view.carriers);
  const own = useView((view) => view.seat);
  const markers = useRef<(HTMLDivElement | null)[]>([]);
  useFrame((now) => {
    const { view } = session.store.getState();
    markers.current.forEach((marker, seat) => {
      if (marker) marker.style.translate = `${trainPosition(view, seat, now) * 100}% 0`;
    });
  });
  return (
    <div
      aria-hidden
      className="race-route-map h-11 shrink-0 overflow-hidden rounded-full bg-surface/85 px-6"
    >
      <div className="relative top-7">
        <div className="absolute inset-x-0 -top-0.5 h-1 rounded-full bg-edge" />
        {route.stations.map(({ name, at }, station) => (
          <div key={name} className="absolute" style={{ left: `${at * 100}%` }}>
            <div
              className="absolute -m-1.5 size-3 rounded-full ring-2 ring-surface"
              style={{ background: stationColour(station) }}
            />
            <div className="absolute bottom-1.5 flex -translate-x-1/2 -space-x-1">
              {route.passengers.map(
                (passenger, index) =>
                  passenger.station === station &&
                  carriers?.[index] === null && (
                    <Portrait
                      key={passenger.name}
                      face={passenger.face}
                      className="size-5 max-w-none"
                    />
                  ),
              )}
            </div>
          </div>
        ))}
        {racers.map(({ bot }, seat) => (
          <div
            key={livery(seat).name}
            ref={(marker) => {
              markers.current[seat] = marker;
            }}
            className={`absolute inset-x-0 will-change-transform ${seat === own ? "z-10" : ""}`}
          >
            <Avatar
              seat={seat}
              bot={bot}
              className={`-translate-1/2 ${seat === own ? "size-8" : "size-6"}`}
            />
          </div>
        ))}
      </div>
    </div>
  );
}
