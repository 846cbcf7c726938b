/** Sprint: the camera follows the player's own train or, for a spectator, the leading one. */
import { t } from "@lingui/core/macro";
import { memo, type ReactNode, type Ref, useMemo, useRef, useState } from "react";
import { useFrame } from "../../../shell";
import { Cloud, Hills, Sky } from "../art/scenery";
import type { Route } from "../generated";
import { seeded, upTo } from "../sequences";
import { useSession, useView } from "../session";
import { reducedMotion, Smoother } from "./animation";
import { Passengers } from "./Passengers";
import { trainPosition } from "./paths";
import { RouteLand } from "./RouteLand";
import { Layer, type Size, Stage } from "./Stage";
import { Train, type TrainHandle } from "./Train";
import { TrainLabel } from "./TrainLabel";
import { landOf, MARGIN, SPAN, TRACK_LENGTH, terrainOf } from "./terrain";

const DISTANT = 0.25;

/** A long drawing that is painted once, and then scrolled with a CSS transform. */
function Strip(props: { ref: Ref<HTMLDivElement>; size: Size; span: number; children: ReactNode }) {
  const { ref, size, span, children } = props;
  return (
    <div ref={ref} className="absolute top-0 left-0 will-change-transform">
      <svg
        viewBox={`${-MARGIN} 0 ${span} ${size.height}`}
        width={span * size.scale}
        height={size.height * size.scale}
        aria-hidden="true"
        className="max-w-none"
      >
        {children}
      </svg>
    </div>
  );
}

const Distance = memo(function Distance(props: Record<"seed" | "span" | "horizon", number>) {
  const { seed, span, horizon } = props;
  const random = seeded(seed);
  const hills = { width: span, floor: horizon + 2 };
  return (
    <g transform={`translate(${-MARGIN} 0)`}>
      {upTo(span / 280).map((cloud) => (
        <Cloud
          key={cloud}
          x={cloud * 280 + random() * 120}
          y={60 + random() * horizon * 0.35}
          size={0.6 + random() * 0.6}
        />
      ))}
      <Hills
        {...hills}
        y={horizon - 26}
        rise={Math.min(130, horizon * 0.45)}
        seed={seed}
        fill="var(--far)"
      />
      <Hills {...hills} y={horizon - 4} rise={52} seed={seed + 5} fill="var(--hill)" />
    </g>
  );
});

function Ride({ route, size }: { route: Route; size: Size }) {
  const session = useSession();
  const count = useView((view) => view.racers.length);
  const own = useView((view) => view.seat);
  const terrain = useMemo(() => terrainOf(route, size.height), [route, size.height]);
  const [smoothers] = useState(() => upTo(count).map(() => new Smoother(0.18, 0.25)));
  const [pan] = useState(() => new Smoother(0.5, 900));
  const drawn = useRef("");
  const far = useRef<HTMLDivElement>(null);
  const near = useRef<HTMLDivElement>(null);
  const camera = useRef<SVGGElement>(null);
  const trains = useRef<(TrainHandle | null)[]>([]);
  const labels = useRef<(TrainHandle | null)[]>([]);

  useFrame((now) => {
    const { view } = session.store.getState();
    const places = smoothers.map((smoother, seat) => {
      // A live train never reverses. If a miss arrives late, it waits until its new path catches
      // up.
      const least = session.kind === "live" ? (smoother.value ?? 0) : 0;
      return smoother.toward(Math.max(least, trainPosition(view, seat, now))) * TRACK_LENGTH;
    });
    const followed = own === undefined ? Math.max(...places) : (places[own] ?? 0);
    const lead = Math.min(
      MARGIN,
      Math.max(50, (size.width - 480) * (own === undefined ? 0.8 : 0.45)),
    );
    const page = size.width - lead - 260;
    // With reduced motion the landscape does not scroll. It jumps once the train has crossed it.
    const aim = reducedMotion() ? Math.floor(followed / page) * page : pan.toward(followed);
    const left = Math.min(aim - lead, TRACK_LENGTH + MARGIN - size.width);
    const picture = `${places} ${left.toFixed(2)} ${size.width} ${size.height} ${size.scale}`;
    if (picture === drawn.current) return;
    drawn.current = picture;
    const slide = (by: number) => `translateX(${-(by + MARGIN) * size.scale}px)`;
    if (far.current) far.current.style.transform = slide(left * DISTANT);
    if (near.current) near.current.style.transform = slide(left);
    camera.current?.setAttribute("transform", `translate(${-left} 0)`);
    for (const [seat, x] of places.entries()) {
      for (const part of [trains, labels]) part.current[seat]?.place(x, left, left + size.width);
    }
  });

  const others = upTo(count).filter((seat) => seat !== own);
  const farSpan = SPAN * DISTANT + MARGIN + size.width;
  return (
    <>
      <Layer size={size}>
        <Sky width={size.width} height={terrain.horizon * 1.4} />
      </Layer>
      <Strip ref={far} size={size} span={farSpan}>
        <Distance seed={route.landscape} span={farSpan} horizon={terrain.horizon} />
      </Strip>
      <Strip ref={near} size={size} span={SPAN}>
        <RouteLand route={route} terrain={terrain} height={size.height} />
        <Passengers route={route} terrain={terrain} />
      </Strip>
      <Layer size={size}>
        <g ref={camera}>
          {(own === undefined ? others : [...others, own]).map((seat) => (
            <Train
              key={seat}
              ref={(handle) => {
                trains.current[seat] = handle;
              }}
              seat={seat}
              route={route}
              terrain={terrain}
              ghost={own !== undefined && seat !== own}
            />
          ))}
          {others.map((seat, tier) => (
            <TrainLabel
              key={`label ${seat}`}
              ref={(handle) => {
                labels.current[seat] = handle;
              }}
              seat={seat}
              route={route}
              terrain={terrain}
              tier={tier}
            />
          ))}
        </g>
      </Layer>
    </>
  );
}

export function Railway({ route }: { route: Route }) {
  return (
    <Stage least={{ width: 520, height: 350 }} land={landOf(route)} label={t`The railway`}>
      {(size) => <Ride key={route.number} route={route} size={size} />}
    </Stage>
  );
}
