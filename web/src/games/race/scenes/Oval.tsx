/** Survival: one round track for all. */
import { t } from "@lingui/core/macro";
import { memo, useRef, useState } from "react";
import { useFrame } from "../../../shell";
import { GOLD, INK } from "../art/colours";
import { Kart } from "../art/Kart";
import { Chequers, Flowers, Sheep, Tree } from "../art/scenery";
import type { Entrant } from "../generated";
import { upTo } from "../sequences";
import { useView } from "../session";
import { move, reducedMotion, Smoother } from "./animation";
import { Countryside } from "./Countryside";
import { NameTag, Speech } from "./labels";
import { Layer, type Size, Stage } from "./Stage";

const ROAD = 76;

/** The track's shape: two straights of length `2 * half`, joined by half circles of `radius`. */
function layout({ width, height }: Size) {
  const radius = Math.min((height - 84 - ROAD - 14) / 2, width * 0.27, 170);
  const half = Math.min(width / 2 - ROAD / 2 - radius - 22, 330);
  const y = height - radius - ROAD / 2 - 14 - Math.max(0, height - 2 * radius - 260) * 0.25;
  return { x: width / 2, y, radius, half };
}

type Shape = ReturnType<typeof layout>;

/**
 * The point `laps` anticlockwise from the start line, and `outward` from the road's centre line.
 */
function placeOn({ x, y, radius, half }: Shape, laps: number, outward: number) {
  const bend = Math.PI * radius;
  const halfLap = 2 * half + bend;
  const along = (laps % 1) * 2 * halfLap;
  const turn = along < halfLap ? 1 : -1;
  const run = along % halfLap;
  const angle = Math.min(Math.PI, Math.max(0, (run - half) / radius));
  const straight = Math.min(run, half) - Math.max(0, run - half - bend);
  return {
    x: x + turn * (straight + Math.sin(angle) * (radius + outward)),
    y: y + turn * Math.cos(angle) * (radius + outward),
    facing: turn * (angle < Math.PI / 2 ? 1 : -1),
    tilt: -Math.sin(2 * angle) * 24,
  };
}

const Track = memo(function Track(size: Size) {
  const { x, y, radius, half } = layout(size);
  const ring = {
    x: x - half - radius,
    y: y - radius,
    width: 2 * (half + radius),
    height: 2 * radius,
    rx: radius,
    fill: "none",
  };
  const infield = radius - ROAD / 2;
  return (
    <Layer size={size}>
      <Countryside {...size} horizon={y - radius - ROAD / 2 - 10} />
      <rect {...ring} stroke="#fff" strokeWidth={ROAD + 12} />
      <rect {...ring} stroke="#f0564a" strokeWidth={ROAD + 12} strokeDasharray="18" />
      <rect {...ring} stroke="var(--road)" strokeWidth={ROAD} />
      <rect {...ring} stroke="#fff" strokeWidth="3" strokeDasharray="16 18" strokeLinecap="round" />
      <Chequers x={x} y={y + infield} height={ROAD} />
      <g transform={`translate(${x} ${y}) scale(${Math.min(1.3, infield / 62)})`}>
        <ellipse
          rx={Math.min(150, half * 0.7 + 20)}
          ry="36"
          cy="6"
          fill="var(--water)"
          stroke="var(--tuft)"
          strokeWidth="6"
        />
        <path
          d="M-40 22q7 5 14 0t14 0M18-8q7 5 14 0t14 0"
          fill="none"
          stroke="#fff"
          strokeWidth="2.5"
          strokeLinecap="round"
          opacity="0.7"
        />
        <path d="M-30-2q12 4 20-2a9 9 0 1 1 13-2q6 16-14 16q-17 0-19-12" fill={GOLD} />
        <path d="M5-15l8 2l-7 4Z" fill="#ff7a2e" />
        <circle cx="0" cy="-14" r="1.6" fill={INK} />
      </g>
      <Tree x={x - half - infield * 0.3} y={y + 26} size={0.8} />
      <Sheep x={x + half + infield * 0.2} y={y + 14} />
      {[-1, 1].map((side) => (
        <g key={side}>
          <Tree x={x + side * (half + radius + ROAD + 20)} y={y - 30} pine />
          {upTo(3).map((bunch) => (
            <Flowers
              key={bunch}
              x={x + side * (half + radius + 22 + bunch * 34)}
              y={size.height - 6 - bunch * 22}
              tint={bunch}
            />
          ))}
        </g>
      ))}
    </Layer>
  );
});

function Racer({ seat, bot, shape }: { seat: number; bot: Entrant["bot"]; shape: Shape }) {
  const laps = useView((view) => view.progress[seat] ?? 0);
  const own = useView((view) => view.seat);
  const count = useView((view) => view.racers.length);
  const momentum = useView((view) => (view.seat === seat ? view.momentum : 0));
  const [smoother] = useState(() => new Smoother(0.45, 1));
  const [side, setSide] = useState<1 | -1>(1);
  const place = useRef<SVGGElement>(null);
  const body = useRef<SVGGElement>(null);
  useFrame(() => {
    const outward = (seat - (count - 1) / 2) * 17;
    const { x, y, facing, tilt } = placeOn(
      shape,
      reducedMotion() ? laps : smoother.toward(laps),
      outward,
    );
    move(place.current, `translate(${x.toFixed(1)} ${(y + 10).toFixed(1)})`);
    move(body.current, `rotate(${tilt.toFixed(1)}) scale(${facing} 1)`);
    setSide(x > shape.x ? -1 : 1);
  });
  const lap = Math.floor(laps) + 1;
  const mine = seat === own;
  const scale = mine ? 0.85 : 0.7;
  return (
    <g ref={place} data-racer={seat}>
      <g ref={body} opacity={mine || own === undefined ? 1 : 0.85}>
        {mine && <ellipse rx="50" ry="11" fill={GOLD} stroke="#fff" strokeWidth="3" />}
        <g transform={`scale(${scale}) translate(46 0)`}>
          <Kart seat={seat} bot={bot} moves={laps} momentum={momentum} />
        </g>
      </g>
      <g transform={`translate(0 ${-80 * scale - 10})`}>
        <NameTag seat={seat} text={t`Lap ${lap}`} />
      </g>
      {bot && (
        <g transform={`translate(${side * 22} -36)`}>
          <Speech seat={seat} side={side} />
        </g>
      )}
    </g>
  );
}

export function Oval() {
  const racers = useView((view) => view.racers);
  const own = useView((view) => view.seat);
  const ownLast = upTo(racers.length).sort((a, b) => Number(a === own) - Number(b === own));
  return (
    <Stage least={{ width: 500, height: 370 }} label={t`The round track`}>
      {(size) => (
        <>
          <Track {...size} />
          <Layer size={size}>
            {ownLast.map((seat) => (
              <Racer key={seat} seat={seat} bot={racers[seat]?.bot ?? null} shape={layout(size)} />
            ))}
          </Layer>
        </>
      )}
    </Stage>
  );
}
