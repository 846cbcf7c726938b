/** Keeps the moving layer in step with the camera and the clock, and paints no frame that nobody could see. */

import type { Map as MapLibre } from "maplibre-gl";
import { type Fleet, mercator } from "./motion";
import { type Motion, paint } from "./painter";
import type { Palette } from "./palette";
import { type Camera, penFor, pixelsPerKm } from "./pen";
import { paintSigns, type Sign } from "./signs";

const TILE = 512;
const SMALLEST_STEP_PX = 0.2;
const PULSE_MS = 2400;
const PULSE_FRAME_MS = 66;
const SLOWEST_FRAME_MS = 500;

export class Animation {
  private motion: Motion | null = null;
  private signs: Sign[] = [];
  private readonly signsLayer = document.createElement("canvas");
  private signsPaintedFor = "";
  private request = 0;
  private timer = 0;
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");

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

  mark(signs: Sign[]): void {
    this.signs = signs;
    this.signsPaintedFor = "";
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
    const closeness = this.map.getZoom() - this.home;
    return { ...size, scale, left: x * scale - anchor.x, top: y * scale - anchor.y, closeness };
  }

  private readonly draw = (): void => {
    const { canvas, motion, palette } = this;
    if (!motion) return;
    const camera = this.camera();
    const pulse = this.calm.matches ? 0.2 : (performance.now() / PULSE_MS) % 1;
    const view = Object.values(camera).join();
    if (view !== this.signsPaintedFor) {
      const pen = penFor(this.signsLayer, camera);
      pen.clearRect(0, 0, camera.width, camera.height);
      paintSigns({ pen, camera, palette, pulse }, this.signs);
      this.signsPaintedFor = view;
    }
    const frame = { pen: penFor(canvas, camera), camera, palette, pulse };
    const { trains, smoking } = paint(frame, this.fleet, motion, this.signsLayer);
    canvas.dataset.trains = String(trains);
    if (motion.speed > 0) this.schedule(this.pause(camera, motion, smoking));
    else this.cancel();
  };

  /** How long until the fastest train has moved enough to be seen. */
  private pause(camera: Camera, motion: Motion, smoking: boolean): number {
    if (this.calm.matches) return SLOWEST_FRAME_MS;
    const { distance, time } = this.fleet.network.scale;
    const kmPerMinute = Math.max(1, (4 * distance) / time);
    const pixelsPerMs =
      (motion.speed * kmPerMinute * pixelsPerKm(camera, this.map.getCenter().lat)) / 1000;
    return Math.min(SMALLEST_STEP_PX / pixelsPerMs, smoking ? PULSE_FRAME_MS : SLOWEST_FRAME_MS);
  }
}
