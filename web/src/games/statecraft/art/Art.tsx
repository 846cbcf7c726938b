import { memo } from "react";
import { BUILDING_FRAME, buildingArt } from "./buildings";
import type { Drawing, Frame } from "./drawing";
import { FLAG_FRAME, flagArt, nationColour } from "./flags";
import { Shapes } from "./Shapes";
import { SYMBOL_FRAME, type SymbolName, symbolArt } from "./symbols";
import { UNIT_FRAME, unitArt } from "./units";

/** A decorative drawing, hidden from screen readers because the text beside it names it. */
function Art(props: { drawing: Drawing; frame: Frame; className: string }) {
  return (
    <svg
      aria-hidden="true"
      viewBox={props.frame.join(" ")}
      className={`shrink-0 ${props.className}`}
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      <Shapes drawing={props.drawing} />
    </svg>
  );
}

interface Figure {
  kind: string;
  nation: number;
  className?: string;
}

export const UnitIcon = memo(({ kind, nation, className = "size-10" }: Figure) => (
  <Art
    drawing={unitArt(kind, nationColour(nation))}
    frame={UNIT_FRAME}
    className={`dark:drop-shadow-[0_0_1px_#dfe8f5] ${className}`}
  />
));

export const BuildingIcon = memo(({ kind, nation, className = "size-10" }: Figure) => (
  <Art
    drawing={buildingArt(kind, nationColour(nation))}
    frame={BUILDING_FRAME}
    className={className}
  />
));

export const Emblem = memo(
  ({ name, className = "size-4" }: { name: SymbolName; className?: string }) => (
    <Art drawing={symbolArt(name)} frame={SYMBOL_FRAME} className={`inline-block ${className}`} />
  ),
);

export const Flag = memo(
  ({ nation, className = "h-3.5" }: { nation: number; className?: string }) => (
    <Art
      drawing={flagArt(nation)}
      frame={FLAG_FRAME}
      className={`inline-block rounded-[3px] ${className}`}
    />
  ),
);
