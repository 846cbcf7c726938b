/** The canvas over the map, and how a place comes to lie on it. */

import { EARTH_KM } from "./globe";
import type { Palette } from "./palette";

/** A point of the unit square is drawn at `x * scale - left`, `y * scale - top`. */
export interface Camera {
  scale: number;
  left: number;
  top: number;
  width: number;
  height: number;
  /** Zoom levels closer than the one that shows the whole network. */
  closeness: number;
}

export interface Frame {
  pen: CanvasRenderingContext2D;
  camera: Camera;
  palette: Palette;
  /** From 0 to 1 and round again; it stays put for those who ask for less motion. */
  pulse: number;
}

const TURN = Math.PI * 2;

export function onScreen({ scale, left, top }: Camera, [x, y]: [number, number]): [number, number] {
  return [x * scale - left, y * scale - top];
}

export function pixelsPerKm(camera: Camera, lat: number): number {
  return camera.scale / (TURN * EARTH_KM * Math.cos((lat * Math.PI) / 180));
}

export function disc(pen: CanvasRenderingContext2D, x: number, y: number, r: number, fill: string) {
  pen.beginPath();
  pen.arc(x, y, r, 0, TURN);
  pen.fillStyle = fill;
  pen.fill();
}

/** Fits a canvas to the camera, and gives a pen that draws on it in CSS pixels. */
export function penFor(canvas: HTMLCanvasElement, camera: Camera): CanvasRenderingContext2D {
  const ratio = Math.min(devicePixelRatio, 2);
  const [width = 1, height = 1] = [camera.width, camera.height].map(
    (size) => Math.round(size * ratio) || 1,
  );
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${camera.width}px`, height: `${camera.height}px` });
  }
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}
