import { type Ref, useImperativeHandle, useRef } from "react";
import { Car, Engine, FUNNEL } from "../art/train";
import type { Route } from "../generated";
import { upTo } from "../sequences";
import { useView } from "../session";
import { reducedMotion } from "./animation";
import { aboard } from "./paths";
import type { Terrain } from "./terrain";

const CAR_LENGTH = 54;
const ENGINE_AHEAD_OF_CARS = 28;
const GHOST_OPACITY = 0.35;
const PUFFS = 7;
const PUFF_SPACING = 26;

export interface TrainHandle {
  /** Moves the last car to `x`. The visible part of the track runs from `left` to `right`. */
  place(x: number, left: number, right: number): void;
}

interface TrainProps {
  ref: Ref<TrainHandle>;
  seat: number;
  route: Route;
  terrain: Terrain;
  ghost: boolean;
}

export function Train({ ref, seat, route, terrain, ghost }: TrainProps) {
  const racer = useView((view) => view.racers[seat]);
  const carriers = useView((view) => view.carriers);
  const delivered = useView((view) => view.delivered);
  const riders = aboard({ carriers, delivered }, seat).map((index) => route.passengers[index]);
  const stock = useRef<SVGGElement>(null);
  const smoke = useRef<SVGGElement>(null);

  useImperativeHandle(ref, () => ({
    place(x) {
      if (!stock.current) return;
      const engine = x + route.cars * CAR_LENGTH + ENGINE_AHEAD_OF_CARS;
      [...stock.current.children].forEach((piece, index) => {
        const at = index === route.cars ? engine : x + index * CAR_LENGTH;
        const [behind, ahead] = [terrain.railAt(at - 20), terrain.railAt(at + 20)];
        const tilt = (Math.atan2(ahead - behind, 40) * 180) / Math.PI;
        piece.setAttribute(
          "transform",
          `translate(${at} ${(ahead + behind) / 2 + 4}) rotate(${tilt})`,
        );
      });
      if (!ghost) stock.current.style.setProperty("--turn", `${(x * 5.73).toFixed(0)}deg`);

      // Puffs are emitted at fixed distances along the track, so a faster train makes more smoke.
      [...(smoke.current?.children ?? [])].forEach((puff, index) => {
        const age = (((reducedMotion() ? 0 : x) / PUFF_SPACING + index) % PUFFS) / PUFFS;
        const born = engine - age * PUFFS * PUFF_SPACING;
        const y = terrain.railAt(born + FUNNEL.x) + FUNNEL.y - Math.sqrt(age) * 58;
        puff.setAttribute(
          "transform",
          `translate(${born + FUNNEL.x + age * 40} ${y}) scale(${0.35 + age * 1.3})`,
        );
        puff.setAttribute("opacity", (0.95 * (1 - age)).toFixed(2));
      });
    },
  }));

  if (!racer) return null;
  return (
    <g data-train={seat}>
      {!ghost && (
        <g ref={smoke} fill="#fff">
          {upTo(PUFFS).map((puff) => (
            <path
              key={puff}
              d="M-9 9a9 9 0 0 1-3-16a11 11 0 0 1 21-2a9 9 0 0 1 1 17a11 11 0 0 1-19 1"
            />
          ))}
        </g>
      )}
      <g ref={stock} opacity={ghost ? GHOST_OPACITY : 1} data-stock>
        {upTo(route.cars).map((car) => (
          <g key={car}>
            <Car seat={seat} rider={riders[route.cars - 1 - car]} />
          </g>
        ))}
        <g>
          <Engine seat={seat} bot={racer.bot} />
        </g>
      </g>
    </g>
  );
}
