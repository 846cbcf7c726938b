import type { Drawing } from "./drawing";

export function Shapes({ drawing }: { drawing: Drawing }) {
  return drawing.map(({ d, fill, stroke, width }, order) => (
    <path key={order} d={d} fill={fill ?? "none"} stroke={stroke} strokeWidth={width} />
  ));
}
