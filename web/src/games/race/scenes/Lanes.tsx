/** Practice: a straight track with a lane each. */
import { t } from "@lingui/core/macro";
import { memo } from "react";
import { INK, livery } from "../art/colours";
import { Kart } from "../art/Kart";
import { Chequers, Flowers } from "../art/scenery";
import { upTo } from "../sequences";
import { useView } from "../session";
import { Countryside } from "./Countryside";
import { NameTag, Speech } from "./labels";
import { Layer, type Size, Stage } from "./Stage";
import { truncateName } from "./text";

const VERGE = 18;
const LANE = 62;

function layout({ width, height }: Size, lanes: number) {
  const lane = Math.min(96, Math.max(LANE, (height * 0.62) / lanes));
  const kart = Math.min(1.15, lane / 66);
  return {
    lane,
    kart,
    top: height - VERGE - lanes * lane,
    start: 100 * kart + 8,
    finish: width - 52,
  };
}

/** How strongly a lane is tinted with its racer's colour. The player's own lane stands out. */
function laneTint(seat: number, own?: number): number {
  return own === undefined ? 0.42 : seat === own ? 0.66 : 0.24;
}

const Track = memo(function Track(props: Size & { lanes: number; goal: number; own?: number }) {
  const { width, height, lanes, goal, own } = props;
  const { lane, top, start, finish } = layout(props, lanes);
  const every = Math.ceil(goal / 40);
  return (
    <Layer size={props}>
      <Countryside width={width} height={height} horizon={top - 12} />
      <rect y={top - 4} width={width} height={lanes * lane + 8} fill="#fff" />
      <path
        d={`M0 ${top - 3}H${width}M0 ${height - VERGE + 3}H${width}`}
        stroke="#f0564a"
        strokeWidth="6"
        strokeDasharray="20"
      />
      {upTo(lanes).map((seat) => (
        <g key={seat} transform={`translate(0 ${top + seat * lane})`}>
          <rect y="1" width={width} height={lane - 2} fill="var(--lane)" />
          <rect
            y="1"
            width={width}
            height={lane - 2}
            fill={livery(seat).main}
            opacity={laneTint(seat, own)}
          />
          {upTo(Math.ceil(goal / every) - 1).map((mark) => (
            <circle
              key={mark}
              cx={start + ((finish - start) * (mark + 1) * every) / goal}
              cy={lane * 0.72}
              r={(mark + 1) % 5 ? 2.5 : 5}
              fill="var(--marking)"
            />
          ))}
        </g>
      ))}
      <rect
        x={start}
        y={top}
        width="8"
        height={lanes * lane}
        fill="#fff"
        stroke="var(--marking)"
        strokeWidth="2"
      />
      <Chequers x={finish} y={top} height={lanes * lane} />
      <path d={`M${finish} ${top}v-70`} stroke={INK} strokeWidth="4" strokeLinecap="round" />
      <g transform={`translate(${finish + 2} ${top - 46}) rotate(-90)`}>
        <Chequers x={0} y={0} height={36} />
      </g>
      {upTo(Math.round(width / 90)).map((bunch) => (
        <Flowers key={bunch} x={30 + bunch * 93} y={height + 2} size={0.75} tint={bunch} />
      ))}
    </Layer>
  );
});

/** Shows whether a rival is thinking or has answered, but never their answer. */
function Thought({ thinking }: { thinking: boolean }) {
  return (
    <g key={String(thinking)} className="race-pop" data-thinking={thinking}>
      <circle cx="-16" cy="11" r="2.5" fill="#fff" />
      <rect x="-15" y="-10" width="30" height="20" rx="10" fill={thinking ? "#fff" : INK} />
      <path
        d={thinking ? "M-7 0h.1M0 0h.1M7 0h.1" : "M-5 0l4 4l7-8"}
        fill="none"
        stroke={thinking ? INK : "#fff"}
        strokeWidth={thinking ? 4.5 : 3}
        strokeLinecap="round"
      />
    </g>
  );
}

function Racers({ size, goal }: { size: Size; goal: number }) {
  const { racers, progress, thinking, phase, seat: own, momentum } = useView();
  const { lane, kart, top, start, finish } = layout(size, racers.length);
  return (
    <Layer size={size}>
      {racers.map(({ name, bot }, seat) => {
        const steps = progress[seat] ?? 0;
        const x = steps >= goal ? finish + 44 : start + ((finish - start) * steps) / goal;
        const side = x > size.width * 0.55 ? -1 : 1;
        return (
          // Only the move along the lane is animated, so karts stay in their lanes when the screen turns.
          <g key={livery(seat).name} transform={`translate(0 ${top + (seat + 1) * lane - 7})`}>
            <g
              data-racer={seat}
              className="transition-transform duration-700 ease-[cubic-bezier(0.3,1.3,0.5,1)]"
              style={{ transform: `translateX(${x}px)` }}
            >
              <g
                transform={`scale(${kart})`}
                opacity={own === undefined || seat === own ? 1 : 0.82}
              >
                <Kart seat={seat} bot={bot} moves={steps} momentum={seat === own ? momentum : 0} />
              </g>
              <g
                lang={bot ? "en" : undefined}
                transform={`translate(${side > 0 ? 12 : -104 * kart} -16)`}
              >
                <NameTag seat={seat} text={truncateName(name)} side={side} />
              </g>
              {phase === "racing" && seat !== own && (
                <g transform={`translate(${-10 * kart} ${-48 * kart})`}>
                  <Thought thinking={thinking?.[seat] ?? false} />
                </g>
              )}
              {bot && (
                <g transform={`translate(${side > 0 ? 8 : -84 * kart} ${-44 * kart})`}>
                  <Speech seat={seat} side={side} />
                </g>
              )}
            </g>
          </g>
        );
      })}
    </Layer>
  );
}

export function Lanes() {
  const lanes = useView((view) => view.racers.length);
  const own = useView((view) => view.seat);
  // In a team one racer may do more than their share, and the track grows to hold them.
  const goal = useView(({ course, progress, racers }) =>
    Math.max(course.goal ?? 1, ...progress.filter((_, seat) => !racers[seat]?.bot)),
  );
  return (
    <Stage
      least={{ width: 500, height: Math.max(3, lanes) * LANE + 125 }}
      label={t`The race track`}
    >
      {(size) => (
        <>
          <Track {...size} lanes={lanes} goal={goal} own={own} />
          <Racers size={size} goal={goal} />
        </>
      )}
    </Stage>
  );
}
