import { Check, Users } from "lucide-react";
import { type CSSProperties, memo, type ReactNode } from "react";
import { useTheme } from "../../../../shell";
import type { SpotScene, TownScene } from "../../generated";
import { type Point, spotPoint } from "../geometry";
import { drawTown } from "../picture/drawing";
import { LAYERS } from "../picture/layers";
import { placeLabels } from "./labels";
import { pictogramOf } from "./pictograms";
import "./town.css";

export type SpotState = "plain" | "left" | "out" | "searched" | "found";

export const STATE_WORDS: Record<SpotState, string> = {
  plain: "",
  left: "the hider could be here",
  out: "ruled out",
  searched: "searched",
  found: "the hiding place",
};

/** Below this width in pixels the names would cover each other. */
const SMALLEST_NAMED = 270;
const SCALE_METRES = 200;

interface TownMapProps {
  town: TownScene;
  /** The width and height of the square that it fills, in pixels. */
  size: number;
  stateOf(spot: SpotScene): SpotState;
  selected: string | null;
  onSelect(id: string | null): void;
  /** SVG in metres, drawn on the ground and under the spots. */
  ground?: ReactNode;
  /** Drawn over the spots. */
  children?: ReactNode;
}

/** A round town plan, with a button for each spot. */
export function TownMap({
  town,
  size,
  stateOf,
  selected,
  onSelect,
  ground,
  children,
}: TownMapProps) {
  const { radius, spots } = town;
  const pin = Math.round(Math.min(38, Math.max(20, 15 + size / 30)));
  const font = size < 480 ? 11 : 13;
  const pins = spots.map(({ x, y, name }) => ({
    x: ((radius + x) / radius / 2) * size,
    y: ((radius - y) / radius / 2) * size,
    name,
  }));
  const sides = placeLabels(pins, size, pin, font);
  const viewBox = `${-radius} ${-radius} ${2 * radius} ${2 * radius}`;
  return (
    <fieldset
      aria-label={`Town map of ${town.name}`}
      className="hs-town relative size-full min-w-0"
      style={{ fontSize: font, "--pin": `${pin}px` } as CSSProperties}
    >
      <Picture town={town} viewBox={viewBox} />
      <svg aria-hidden viewBox={viewBox} className="absolute inset-0 rounded-full">
        {ground}
      </svg>
      <Margins metre={size / radius / 2} />
      {spots.map((spot, index) => {
        const [Icon, state] = [pictogramOf(spot.id), stateOf(spot)];
        const Badge = state === "searched" ? Check : spot.busy && state !== "out" ? Users : null;
        return (
          <button
            key={spot.id}
            type="button"
            aria-label={[spot.name, ...factsOf(spot), STATE_WORDS[state]]
              .filter(Boolean)
              .join(", ")}
            aria-pressed={spot.id === selected}
            data-spot={spot.id}
            data-state={state}
            data-indoors={spot.indoors}
            className="hs-spot"
            style={placed(town, spotPoint(spot))}
            onClick={() => onSelect(spot.id === selected ? null : spot.id)}
          >
            <Icon aria-hidden className="size-[62%]" />
            {Badge && <Badge aria-hidden className="hs-spot-badge" strokeWidth={3} />}
            {(size >= SMALLEST_NAMED || spot.id === selected) && (
              <span className="hs-spot-name" data-side={sides[index]}>
                {spot.name}
              </span>
            )}
          </button>
        );
      })}
      {children}
    </fieldset>
  );
}

/** The style that puts a child of the map at a point in town. */
export function placed({ radius }: TownScene, [x, y]: Point): CSSProperties {
  return { left: `${50 + (50 * x) / radius}%`, top: `${50 - (50 * y) / radius}%` };
}

export function factsOf({ indoors, busy, quarter }: SpotScene): string[] {
  return [indoors ? "indoors" : "outdoors", ...(busy ? ["busy"] : []), quarter];
}

/** The town's streets and buildings. It is a separate layer, so that walkers don't repaint it. */
const Picture = memo(
  function Picture({ town, viewBox }: { town: TownScene; viewBox: string }) {
    const theme = useTheme();
    const paths = drawTown(town);
    return (
      <svg aria-hidden viewBox={viewBox} className="hs-town-picture">
        {LAYERS.map(([layer, { light, dark, width, dashes, squareEnds }]) => (
          <path
            key={layer}
            d={paths.get(layer)}
            style={{ [width ? "stroke" : "fill"]: theme === "dark" ? dark : light }}
            strokeWidth={width}
            strokeDasharray={dashes}
            strokeLinecap={squareEnds ? "butt" : "round"}
          />
        ))}
      </svg>
    );
  },
  (before, after) => before.town.station_id === after.town.station_id,
);

/** The scale bar and the north arrow, in the corners that the circle leaves free. */
function Margins({ metre }: { metre: number }) {
  return (
    <div aria-hidden className="font-semibold text-[0.65rem] text-muted leading-tight *:absolute">
      <div className="bottom-0 left-0">
        {SCALE_METRES} m
        <div
          className="h-1.5 border-2 border-muted border-t-0"
          style={{ width: SCALE_METRES * metre }}
        />
      </div>
      <div className="right-1 bottom-0 text-center">
        <svg aria-hidden viewBox="0 0 12 18" className="h-4.5 fill-muted">
          <path d="M6 0L12 18L6 13L0 18Z" />
        </svg>
        N
      </div>
    </div>
  );
}
