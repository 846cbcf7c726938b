import { createStore } from "zustand";
import type { Point } from "../art/drawing";

const CLOSEST = 2.2;
const FARTHEST = 0.22;

/** Below this zoom the map is read for who owns what: borders thicken, and names give way. */
export const OVERVIEW = 0.55;

export interface Shot {
  /** The point of the world that is in the middle of the map. */
  x: number;
  y: number;
  zoom: number;
  width: number;
  height: number;
}

const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

export const toPage = (shot: Shot, [x, y]: Point): Point => [
  (x - shot.x) * shot.zoom + shot.width / 2,
  (y - shot.y) * shot.zoom + shot.height / 2,
];

export const toWorld = (shot: Shot, [x, y]: Point): Point => [
  (x - shot.width / 2) / shot.zoom + shot.x,
  (y - shot.height / 2) / shot.zoom + shot.y,
];

/** Whether a point of the world is on the page, or within `margin` of the world's units of it. */
export const inShot = (shot: Shot, [x, y]: Point, margin: number) =>
  Math.abs(x - shot.x) < shot.width / 2 / shot.zoom + margin &&
  Math.abs(y - shot.y) < shot.height / 2 / shot.zoom + margin;

export function createCamera([right, bottom]: Point) {
  const store = createStore<Shot>(() => ({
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
    /** The point of the page `around` stays where it is. */
    zoomBy(factor: number, around?: Point) {
      const shot = store.getState();
      const zoom = clamp(shot.zoom * factor, FARTHEST, CLOSEST);
      const [x, y] = around ? toWorld(shot, around) : [shot.x, shot.y];
      const kept = shot.zoom / zoom;
      lookAt([x + (shot.x - x) * kept, y + (shot.y - y) * kept], zoom);
    },
    showAll() {
      const { width, height } = store.getState();
      lookAt([right / 2, bottom / 2], Math.min(width / (right + 150), height / (bottom + 150)));
    },
  };
}

export type Camera = ReturnType<typeof createCamera>;
