/** The 2D canvas over the map, and the conversion from map coordinates to its pixels. */

import { EARTH_KM } from "../globe";
import type { Palette } from "../style/palette";

/** A point of the unit square is drawn at `x * scale - left`, `y * scale - top`. */
export interface Camera {
  scale: number;
  left: number;
  top: number;
  width: number;
  height: number;
  /** The zoom level, minus the level that shows the whole network. */
  relativeZoom: number;
}

export interface Frame {
  ctx: CanvasRenderingContext2D;
  camera: Camera;
  palette: Palette;
  /**
   * The phase of looping animations, from 0 to 1. It is constant under `prefers-reduced-motion`.
   */
  pulse: number;
}

const TURN = Math.PI * 2;

export function onScreen({ scale, left, top }: Camera, [x, y]: [number, number]): [number, number] {
  return [x * scale - left, y * scale - top];
}

export function pixelsPerKm(camera: Camera, lat: number): number {
  return camera.scale / (TURN * EARTH_KM * Math.cos((lat * Math.PI) / 180));
}

export function disc(ctx: CanvasRenderingContext2D, x: number, y: number, r: number, fill: string) {
  ctx.beginPath();
  ctx.arc(x, y, r, 0, TURN);
  ctx.fillStyle = fill;
  ctx.fill();
}

/** Resizes a canvas to the camera, and returns a context that draws in CSS pixels. */
export function contextFor(canvas: HTMLCanvasElement, camera: Camera): CanvasRenderingContext2D {
  const ratio = Math.min(devicePixelRatio, 2);
  const [width = 1, height = 1] = [camera.width, camera.height].map(
    (size) => Math.round(size * ratio) || 1,
  );
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${camera.width}px`, height: `${camera.height}px` });
  }
  const ctx = canvas.getContext("2d") as CanvasRenderingContext2D;
  ctx.setTransform(ratio, 0, 0, ratio, 0, 0);
  ctx.lineCap = ctx.lineJoin = "round";
  return ctx;
}
