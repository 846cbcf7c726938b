import { createStore } from "zustand";
import type { Point } from "../art/drawing";

const CLOSEST = 2.2;
const FARTHEST = 0.22;

/** Below this zoom, borders are drawn thicker and only capitals are named. */
export const OVERVIEW = 0.55;

export interface Viewport {
  /** The world coordinates at the centre of the viewport. */
  x: number;
  y: number;
  zoom: number;
  width: number;
  height: number;
}

const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

export const toPage = (viewport: Viewport, [x, y]: Point): Point => [
  (x - viewport.x) * viewport.zoom + viewport.width / 2,
  (y - viewport.y) * viewport.zoom + viewport.height / 2,
];

export const toWorld = (viewport: Viewport, [x, y]: Point): Point => [
  (x - viewport.width / 2) / viewport.zoom + viewport.x,
  (y - viewport.height / 2) / viewport.zoom + viewport.y,
];

/** Whether a world point is in the viewport, or within `margin` world units of it. */
export const inViewport = (viewport: Viewport, [x, y]: Point, margin: number) =>
  Math.abs(x - viewport.x) < viewport.width / 2 / viewport.zoom + margin &&
  Math.abs(y - viewport.y) < viewport.height / 2 / viewport.zoom + margin;

export function createCamera([right, bottom]: Point) {
  const store = createStore<Viewport>(() => ({
    x: right / 2,
    y: bottom / 2,
    zoom: 1,
    width: 0,
    height: 0,
  }));
  const lookAt = ([x, y]: Point, zoom = store.getState().zoom) =>
    store.setState({
      x: clamp(x, 0, right),
      y: clamp(y, 0, bottom),
      zoom: clamp(zoom, FARTHEST, CLOSEST),
    });

  return {
    store,
    lookAt,
    resize: (width: number, height: number) => store.setState({ width, height }),
    drag(dx: number, dy: number) {
      const { x, y, zoom } = store.getState();
      lookAt([x - dx / zoom, y - dy / zoom]);
    },
    /** Zooms while keeping the page point `around` fixed. */
    zoomBy(factor: number, around?: Point) {
      const viewport = store.getState();
      const zoom = clamp(viewport.zoom * factor, FARTHEST, CLOSEST);
      const [x, y] = around ? toWorld(viewport, around) : [viewport.x, viewport.y];
      const kept = viewport.zoom / zoom;
      lookAt([x + (viewport.x - x) * kept, y + (viewport.y - y) * kept], zoom);
    },
    showAll() {
      const { width, height } = store.getState();
      lookAt([right / 2, bottom / 2], Math.min(width / (right + 150), height / (bottom + 150)));
    },
  };
}

export type Camera = ReturnType<typeof createCamera>;
