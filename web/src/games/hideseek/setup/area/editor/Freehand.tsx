import type { Map as MapLibre } from "maplibre-gl";
import { type PointerEvent, useRef, useState } from "react";
import type { LonLat } from "../../../map/network";
import { type Pixel, simplified } from "../outline";
import { pixelOf, Stroke } from "./shapes";

const STEP_PX = 4;
const LONGEST_STROKE = 2000;

/** A layer over the map that records one stroke of a mouse, a pen or a finger. */
export function Freehand({ map, onDrawn }: { map: MapLibre; onDrawn(points: LonLat[]): void }) {
  // The stroke is also in a ref, since the pointer may lift before React renders its last moves.
  const stroke = useRef<Pixel[]>([]);
  const [shown, setShown] = useState<Pixel[]>([]);

  function setStroke(pixels: Pixel[]) {
    stroke.current = pixels;
    setShown(pixels);
  }
  function begin(event: PointerEvent) {
    if (!event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setStroke([pixelOf(map, event)]);
  }
  function extend(event: PointerEvent) {
    const [[x, y], last] = [pixelOf(map, event), stroke.current.at(-1)];
    if (!event.isPrimary || !last || stroke.current.length === LONGEST_STROKE) return;
    if (Math.hypot(x - last[0], y - last[1]) >= STEP_PX) setStroke([...stroke.current, [x, y]]);
  }
  function end(event: PointerEvent) {
    if (!event.isPrimary) return;
    onDrawn(simplified(stroke.current).map((pixel) => map.unproject(pixel).toArray()));
    setStroke([]);
  }

  return (
    <div
      className="absolute inset-0 cursor-crosshair touch-none select-none"
      onPointerDown={begin}
      onPointerMove={extend}
      onPointerUp={end}
      onPointerCancel={() => setStroke([])}
    >
      <Stroke pixels={shown} />
    </div>
  );
}
