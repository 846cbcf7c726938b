/**
 * The animation loop of the canvas over the map. It repaints when the camera moves, and otherwise
 * only as often as a train's movement can be seen.
 */

import type { Map as MapLibre } from "maplibre-gl";
import type { Palette } from "../style/palette";
import { type Camera, contextFor, pixelsPerKm } from "./context";
import { type Fleet, mercator } from "./motion";
import { type Motion, paint } from "./painter";
import { paintStations, type StationSymbol } from "./stations";

const TILE = 512;
const SMALLEST_STEP_PX = 0.2;
const PULSE_MS = 2400;
const PULSE_FRAME_MS = 66;
const SLOWEST_FRAME_MS = 500;

export class Animation {
  private motion: Motion | null = null;
  private symbols: StationSymbol[] = [];
  private readonly stationsLayer = document.createElement("canvas");
  private stationsPaintedFor = "";
  private request = 0;
  private timer = 0;
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  constructor(
    private readonly map: MapLibre,
    private readonly canvas: HTMLCanvasElement,
    private readonly fleet: Fleet,
    private readonly palette: Palette,
    private readonly home: number,
  ) {
    // Painting within the map's own frame keeps trains on their rails while the camera moves.
    map.on("render", this.draw);
  }

  show(motion: Motion): void {
    this.motion = motion;
    this.schedule(0);
  }

  showStations(symbols: StationSymbol[]): void {
    this.symbols = symbols;
    this.stationsPaintedFor = "";
    this.schedule(0);
  }

  stop(): void {
    this.map.off("render", this.draw);
    this.cancel();
  }

  private cancel(): void {
    cancelAnimationFrame(this.request);
    clearTimeout(this.timer);
  }

  private schedule(ms: number): void {
    this.cancel();
    const next = () => {
      this.request = requestAnimationFrame(this.draw);
    };
    if (ms < 25) next();
    else this.timer = window.setTimeout(next, ms - 8);
  }

  private camera(): Camera {
    const { width, height } = this.map.getCanvas().style;
    const size = { width: Number.parseFloat(width), height: Number.parseFloat(height) };
    const centre = this.map.getCenter();
    const anchor = this.map.project(centre);
    const [x, y] = mercator([centre.lng, centre.lat]);
    const scale = TILE * 2 ** this.map.getZoom();
    const relativeZoom = this.map.getZoom() - this.home;
    return { ...size, scale, left: x * scale - anchor.x, top: y * scale - anchor.y, relativeZoom };
  }

  private readonly draw = (): void => {
    const { canvas, motion, palette } = this;
    if (!motion) return;
    const camera = this.camera();
    const pulse = this.reducedMotion.matches ? 0.2 : (performance.now() / PULSE_MS) % 1;
    const view = Object.values(camera).join();
    if (view !== this.stationsPaintedFor) {
      const ctx = contextFor(this.stationsLayer, camera);
      ctx.clearRect(0, 0, camera.width, camera.height);
      paintStations({ ctx, camera, palette, pulse }, this.symbols);
      this.stationsPaintedFor = view;
    }
    const frame = { ctx: contextFor(canvas, camera), camera, palette, pulse };
    const { trains, smoking } = paint(frame, this.fleet, motion, this.stationsLayer);
    canvas.dataset.trains = String(trains);
    if (motion.speed > 0) this.schedule(this.frameDelay(camera, motion, smoking));
    else this.cancel();
  };

  /** The milliseconds until the fastest train has moved far enough to need a repaint. */
  private frameDelay(camera: Camera, motion: Motion, smoking: boolean): number {
    if (this.reducedMotion.matches) return SLOWEST_FRAME_MS;
    const { distance, time } = this.fleet.network.scale;
    const kmPerMinute = Math.max(1, (4 * distance) / time);
    const pixelsPerMs =
      (motion.speed * kmPerMinute * pixelsPerKm(camera, this.map.getCenter().lat)) / 1000;
    return Math.min(SMALLEST_STEP_PX / pixelsPerMs, smoking ? PULSE_FRAME_MS : SLOWEST_FRAME_MS);
  }
}
