import { type Ref, useImperativeHandle, useRef, useState } from "react";
import type { Route } from "../generated";
import { useView } from "../session";
import { NameTag, Speech } from "./labels";
import { aboard } from "./paths";
import type { TrainHandle } from "./Train";
import type { Terrain } from "./terrain";
import { truncateName } from "./text";

const CAB = 162;
const EDGE = 70;

interface TrainLabelProps {
  ref: Ref<TrainHandle>;
  seat: number;
  route: Route;
  terrain: Terrain;
  /** Labels hang at different heights, so that those of trains side by side can all be read. */
  tier: number;
}

/** A rival's name and load. It sticks to the edge of the screen while their train is off screen. */
export function TrainLabel({ ref, seat, route, terrain, tier }: TrainLabelProps) {
  const racer = useView((view) => view.racers[seat]);
  const riders = useView((view) => aboard(view, seat).length);
  const [side, setSide] = useState<1 | -1>(1);
  const label = useRef<SVGGElement>(null);
  useImperativeHandle(ref, () => ({
    place(x, left, right) {
      const at = Math.min(right - EDGE, Math.max(left + EDGE, x + CAB));
      const y = terrain.railAt(at) - 102 - tier * 25;
      label.current?.setAttribute("transform", `translate(${at} ${y})`);
      setSide(at > (left + right) / 2 ? -1 : 1);
    },
  }));
  if (!racer) return null;
  const load = route.passengers.length ? ` · ${riders}/${route.cars}` : "";
  return (
    <g ref={label} data-label={seat}>
      <NameTag seat={seat} text={truncateName(racer.name, 10) + load} />
      {racer.bot && (
        <g transform={`translate(${side * 46} 4)`}>
          <Speech seat={seat} side={side} />
        </g>
      )}
    </g>
  );
}
