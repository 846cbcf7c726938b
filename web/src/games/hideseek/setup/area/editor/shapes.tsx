/** Draws the area over the map: finished, with draggable corners, or still being drawn. */

import type { Map as MapLibre } from "maplibre-gl";
import { type KeyboardEvent, type PointerEvent, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { item, type LonLat } from "../../../map/network";
import type { Palette } from "../../../map/style/palette";
import { AreaMask } from "../AreaMask";
import { along, curveOf, edgesOf, MAX_CORNERS, type Pixel, pathThrough, ringOf } from "../outline";

const NUDGE_PX = 10;
const NUDGES: Record<string, Pixel> = {
  ArrowLeft: [-NUDGE_PX, 0],
  ArrowRight: [NUDGE_PX, 0],
  ArrowUp: [0, -NUDGE_PX],
  ArrowDown: [0, NUDGE_PX],
};
/** A shorter edge has no room for a handle in its middle. */
const ROOMY_EDGE_PX = 80;
const DRAG_THRESHOLD_PX = 4;

/** Returns a function from map coordinates to pixels, and re-renders whenever the camera moves. */
export function useProjection(map: MapLibre): (point: LonLat) => Pixel {
  const [, setCamera] = useState("");
  useEffect(() => {
    const follow = () => flushSync(() => setCamera(map.getBounds().toString()));
    return map.on("render", follow).unsubscribe;
  }, [map]);
  return (point) => {
    const { x, y } = map.project(point);
    return [x, y];
  };
}

/** A pointer's position in the map's pixels, clamped to the map's edges. */
export function pixelOf(map: MapLibre, { clientX, clientY }: PointerEvent): Pixel {
  const { left, top, width, height } = map.getContainer().getBoundingClientRect();
  const within = (value: number, most: number) => Math.min(Math.max(value, 0), most);
  return [within(clientX - left, width), within(clientY - top, height)];
}

interface AreaShapeProps {
  map: MapLibre;
  palette: Palette;
  points: LonLat[];
  selected: number | null;
  onSelect(corner: number): void;
  onRemove(corner: number): void;
  /** Undefined makes the shape read-only. */
  onChange?: (points: LonLat[]) => void;
}

export function AreaShape(props: AreaShapeProps) {
  const { map, palette, selected, onSelect, onRemove, onChange } = props;
  const project = useProjection(map);
  const layer = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<{ points: LonLat[]; corner: number; from: Pixel | null }>();
  const points = drag?.points ?? props.points;
  const movedTo = (pixel: Pixel, corner: number) =>
    points.map((point, at) => (at === corner ? map.unproject(pixel).toArray() : point));

  function grab(event: PointerEvent, held: LonLat[], corner: number) {
    // Capture the pointer on the layer, since an edge's handle unmounts as soon as it is grabbed.
    layer.current?.setPointerCapture(event.pointerId);
    setDrag({ points: held, corner, from: pixelOf(map, event) });
    onSelect(corner);
  }
  function move(event: PointerEvent) {
    if (!drag) return;
    const [x, y] = pixelOf(map, event);
    if (drag.from && Math.hypot(x - drag.from[0], y - drag.from[1]) < DRAG_THRESHOLD_PX) return;
    setDrag({ points: movedTo([x, y], drag.corner), corner: drag.corner, from: null });
  }
  function drop() {
    if (drag && (!drag.from || points.length > props.points.length)) onChange?.(points);
    setDrag(undefined);
  }
  function onKey(event: KeyboardEvent, corner: number) {
    const [nudge, [x, y]] = [NUDGES[event.key], project(item(points, corner))];
    if (nudge) onChange?.(movedTo([x + nudge[0], y + nudge[1]], corner));
    else if (event.key === "Delete" || event.key === "Backspace") onRemove(corner);
    else return;
    event.preventDefault();
  }
  function placed(point: LonLat) {
    const [left, top] = project(point);
    return { left, top };
  }

  const handles = edgesOf(points).flatMap(([a, b], at) => {
    const [[ax, ay], [bx, by], middle] = [project(a), project(b), along(a, b, 0.5)];
    const roomy = points.length < MAX_CORNERS && Math.hypot(bx - ax, by - ay) > ROOMY_EDGE_PX;
    const split = [...points.slice(0, at + 1), middle, ...points.slice(at + 1)];
    const [corner, edge] = [`Corner ${at + 1}`, `Add a corner after corner ${at + 1}`];
    return [
      <button
        key={corner}
        type="button"
        aria-label={corner}
        title="Drag it, or use the arrow keys. Delete removes it."
        className="hs-area-handle"
        data-selected={at === selected}
        style={placed(a)}
        onPointerDown={(event) => grab(event, points, at)}
        onFocus={() => {
          onSelect(at);
          if (!map.getBounds().contains(a)) map.panTo(a);
        }}
        onKeyDown={(event) => onKey(event, at)}
      />,
      roomy && !drag && (
        <button
          key={edge}
          type="button"
          aria-label={edge}
          className="hs-area-handle"
          data-edge
          style={placed(middle)}
          onPointerDown={(event) => grab(event, split, at + 1)}
          onClick={({ detail }) => detail === 0 && onChange?.(split)}
        />
      ),
    ];
  });

  return (
    <div
      ref={layer}
      className="hs-area-layer"
      onPointerMove={move}
      onPointerUp={drop}
      onPointerCancel={() => setDrag(undefined)}
    >
      <svg aria-hidden className="size-full">
        <AreaMask outline={pathThrough(ringOf(points).map(project))} palette={palette} />
      </svg>
      {onChange && handles}
    </div>
  );
}

/** An outline that is not yet finished, with its corners marked if it has any. */
export function Stroke({ pixels, corners = [] }: { pixels: Pixel[]; corners?: Pixel[] }) {
  const d = pathThrough(pixels);
  const dots = corners.map((corner) => `${pathThrough([corner])}h0`).join("");
  return (
    <svg aria-hidden className="hs-area-layer size-full">
      <path d={d} className="fill-lamp/20" />
      <path d={d} className="hs-area-casing" />
      <path d={d} className="hs-area-edge" />
      <path d={dots} className="hs-area-casing" style={{ strokeWidth: 15 }} />
      <path d={dots} className="hs-area-edge" style={{ strokeWidth: 11 }} />
    </svg>
  );
}

export function Sketch({ map, points }: { map: MapLibre; points: LonLat[] }) {
  const project = useProjection(map);
  return (
    <Stroke
      pixels={curveOf(edgesOf(points).slice(0, -1)).map(project)}
      corners={points.map(project)}
    />
  );
}
