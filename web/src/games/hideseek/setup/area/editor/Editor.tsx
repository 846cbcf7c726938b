/** The drawing tools, and what a tap or a key on the map does with each. */

import { Eraser, Lasso, Pentagon, Undo2 } from "lucide-react";
import type { MapMouseEvent } from "maplibre-gl";
import { useEffect, useEffectEvent, useState } from "react";
import { Button, IconButton } from "../../../../../shell";
import type { LonLat, Station } from "../../../map/network";
import type { MapRenderer } from "../../../map/renderer";
import type { Palette } from "../../../map/style/palette";
import type { Choice } from "../choice";
import { cornersOf, MAX_CORNERS, MIN_CORNERS } from "../outline";
import { Freehand } from "./Freehand";
import { AreaShape, Sketch, useProjection } from "./shapes";

export type Tool = "corners" | "freehand";

const TOOLS = [
  { id: "corners", label: "Corners", icon: Pentagon },
  { id: "freehand", label: "Freehand", icon: Lasso },
] as const;

interface EditorProps {
  renderer: MapRenderer;
  palette: Palette;
  /** The area's corners; none for the whole map. */
  points: LonLat[];
  /** Called when a new outline has been finished. */
  onDrawn(points: LonLat[]): void;
  onChange?: (changed: Partial<Choice>) => void;
  onUndo?: () => void;
  tool: Tool | null;
  onTool(tool: Tool | null): void;
}

export function Editor(props: EditorProps) {
  const { renderer, palette, points, onDrawn, onChange, onUndo, tool, onTool } = props;
  const { map } = renderer;
  const [sketch, setSketch] = useState<LonLat[]>([]);
  const [corner, setCorner] = useState<number | null>(null);
  const [hovered, setHovered] = useState<Station | null>(null);
  const hasArea = points.length > 0;
  const reach = matchMedia("(pointer: coarse)").matches ? 28 : 16;

  function setArea(corners: LonLat[]) {
    onChange?.({ play_area: cornersOf(corners, renderer.fleet.network) });
  }
  function take(next: Tool | null) {
    onTool(next);
    setSketch([]);
    setCorner(null);
    if (next) map.getCanvas().focus();
  }
  function finish(drawn: LonLat[]) {
    if (drawn.length < MIN_CORNERS) return;
    setArea(drawn);
    onDrawn(drawn);
    take(null);
  }
  function remove(at: number) {
    if (points.length > MIN_CORNERS) setArea(points.filter((_, index) => index !== at));
    setCorner(null);
    map.getCanvas().focus();
  }
  function undo() {
    setCorner(null);
    if (sketch.length) setSketch(sketch.slice(0, -1));
    else onUndo?.();
  }

  const onTap = useEffectEvent((at: LonLat) => {
    const pixel = map.project(at);
    const hits = (point?: LonLat) => point && map.project(point).dist(pixel) < reach * 0.6;
    setCorner(null);
    if (tool === null) {
      const station = renderer.stationAt(pixel, reach);
      if (station) onChange?.({ start_station: station.id });
    } else if (hits(sketch[0]) || hits(sketch.at(-1))) finish(sketch);
    else if (sketch.length + 1 === MAX_CORNERS) finish([...sketch, at]);
    else if (tool === "corners") setSketch([...sketch, at]);
  });
  const onHover = useEffectEvent(({ point }: MapMouseEvent) => {
    const station = tool || map.isMoving() ? null : renderer.stationAt(point, reach);
    map.getCanvas().style.cursor = tool ? "crosshair" : station && onChange ? "pointer" : "";
    setHovered(station);
  });
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const typing = (event.target as Element).matches("input[type=search]");
    if (event.key === "Enter" && event.target === map.getCanvas()) onTap(map.getCenter().toArray());
    else if (event.key === "Escape" && tool) take(null);
    else if (event.key === "z" && (event.ctrlKey || event.metaKey) && !typing) undo();
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    const listeners = [
      map.on("click", ({ lngLat }) => onTap(lngLat.toArray())),
      map.on("mousemove", (event) => onHover(event)),
      map.on("mouseout", () => setHovered(null)),
    ];
    const listening = new AbortController();
    document.addEventListener("keydown", (event) => onKey(event), listening);
    // Placing two corners quickly must not zoom the map.
    map.doubleClickZoom.disable();
    return () => {
      for (const listener of listeners) listener.unsubscribe();
      listening.abort();
    };
  }, [map]);

  return (
    <>
      {tool === null && hasArea && (
        <AreaShape
          map={map}
          palette={palette}
          points={points}
          selected={corner}
          onSelect={setCorner}
          onRemove={remove}
          onChange={onChange && setArea}
        />
      )}
      {tool === "corners" && <Sketch map={map} points={sketch} />}
      {tool === "freehand" && <Freehand map={map} onDrawn={finish} />}
      {hovered && !tool && <StationName renderer={renderer} station={hovered} />}
      <div aria-hidden className="hs-area-crosshair" />
      {onChange && (
        <>
          <fieldset
            aria-label="Draw the area"
            className="card absolute top-2 left-2 flex items-center gap-0.5 rounded-xl p-1"
          >
            {TOOLS.map(({ id, label, icon }) => (
              <Button
                key={id}
                size="sm"
                icon={icon}
                variant={tool === id ? "primary" : "ghost"}
                aria-pressed={tool === id}
                className="max-[359px]:*:hidden short:*:hidden"
                onClick={() => take(tool === id ? null : id)}
              >
                {label}
              </Button>
            ))}
            <IconButton
              size="sm"
              icon={Undo2}
              label="Undo"
              disabled={!onUndo && sketch.length === 0}
              onClick={undo}
            />
            <IconButton
              size="sm"
              icon={Eraser}
              label="Clear the area"
              disabled={!hasArea && sketch.length === 0}
              onClick={() => {
                if (hasArea) onChange({ play_area: null });
                take(null);
              }}
            />
          </fieldset>
          <div className="hs-area-hint sign">
            <p role="status">{hint(tool, sketch.length, hasArea)}</p>
            {sketch.length >= MIN_CORNERS && (
              <Button size="sm" variant="primary" onClick={() => finish(sketch)}>
                Finish
              </Button>
            )}
            {corner !== null && corner < points.length && points.length > MIN_CORNERS && (
              <Button size="sm" className="shrink-0" onClick={() => remove(corner)}>
                Remove corner
              </Button>
            )}
          </div>
        </>
      )}
    </>
  );
}

function hint(tool: Tool | null, placed: number, drawn: boolean): string {
  if (tool === "freehand") return "Draw round the area in one stroke.";
  if (tool === "corners") {
    return placed < MIN_CORNERS ? "Tap each corner of the area." : "Tap more corners, or";
  }
  return `${drawn ? "Drag a corner" : "Draw an area"}, or tap a station to start there.`;
}

function StationName({ renderer, station }: { renderer: MapRenderer; station: Station }) {
  const [left, top] = useProjection(renderer.map)([station.lon, station.lat]);
  return (
    <div className="hs-area-name sign" style={{ left, top }}>
      {station.name}
    </div>
  );
}
