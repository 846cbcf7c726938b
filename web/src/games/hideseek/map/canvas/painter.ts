/**
 * Paints everything that moves on a 2D canvas over the map, so that WebGL draws nothing while the
 * camera is still.
 */

import { isOfEurope, item, type LonLat, type Minute, patternOf } from "../network";
import { SIGN_INK, trainColour } from "../style/palette";
import { disc, type Frame, onScreen, pixelsPerKm } from "./context";
import { type Deviations, type Fleet, mercator, type Pose } from "./motion";
import { TAG_FONT, tagBox } from "./names";

export type Party = "seekers" | "hider";

export interface Cloud {
  centre: LonLat;
  km: number;
  kind: "cloudy" | "rain" | "storm";
}

/** What the animation draws. `now` is read for every frame; the rest changes with the view. */
export interface Motion {
  now: () => Minute;
  /** Game minutes in a real second. */
  speed: number;
  /** Whether to draw trains. They are hidden after the round, so that the two routes stand out. */
  trains: boolean;
  deviations: Deviations;
  lateRuns: ReadonlySet<number>;
  clouds: (now: Minute) => Cloud[];
  smoke: LonLat[];
  markers: { party: Party; label: string; at: (now: Minute) => [x: number, y: number] }[];
}

/**
 * Paints one frame, with the `stations` image above the trains and below the players. Returns how
 * many trains are on screen, and whether any smoke is.
 */
export function paint(frame: Frame, fleet: Fleet, motion: Motion, stations: HTMLCanvasElement) {
  const now = motion.now();
  frame.ctx.clearRect(0, 0, frame.camera.width, frame.camera.height);

  for (const cloud of motion.clouds(now)) paintCloud(frame, cloud);
  const trains = motion.trains ? paintTrains(frame, fleet, motion, now) : 0;
  const smoking = motion.smoke.filter((point) => paintSmoke(frame, point)).length > 0;
  frame.ctx.drawImage(stations, 0, 0, frame.camera.width, frame.camera.height);
  for (const marker of motion.markers) {
    const [x, y] = onScreen(frame.camera, marker.at(now));
    frame.ctx.save();
    frame.ctx.translate(x, y);
    (marker.party === "seekers" ? paintSeekers : paintHider)(frame, marker.label);
    frame.ctx.restore();
  }
  return { trains, smoking };
}

const CLOUD = new Path2D("M-8 4a4 4 0 0 1 0-8 6 6 0 0 1 11-2 5 5 0 1 1 3 10z");
const FALLING = {
  cloudy: new Path2D(),
  rain: new Path2D("m-5 7-1 4m6-4-1 4m6-4-1 4"),
  storm: new Path2D("m1 5-3 5h4l-3 5"),
};

function paintCloud({ ctx, camera, palette }: Frame, { centre, km, kind }: Cloud) {
  const [x, y] = onScreen(camera, mercator(centre));
  const radius = km * pixelsPerKm(camera, centre[1]);
  if (radius <= 0) return;
  ctx.save();
  ctx.globalAlpha = kind === "storm" ? 0.24 : 0.18;
  disc(ctx, x, y, radius, palette[kind]);
  ctx.globalAlpha = 0.45;
  ctx.strokeStyle = palette[kind];
  ctx.lineWidth = 1;
  ctx.stroke();
  if (radius > 24) {
    ctx.translate(x + (radius - 20) * 0.6, y - (radius - 20) * 0.8);
    ctx.globalAlpha = 0.9;
    ctx.lineWidth = 1.8;
    ctx.fill(CLOUD);
    ctx.stroke(FALLING[kind]);
  }
  ctx.restore();
}

function paintTrains({ ctx, camera, palette }: Frame, fleet: Fleet, motion: Motion, now: Minute) {
  const { network } = fleet;
  const { scale, left, top, width, height } = camera;
  const size = Math.min(
    2.4,
    Math.max(0.5, (network.stations.length < 100 ? 1 : 0.42) + camera.relativeZoom * 0.24),
  );
  const colours = network.lines.map((line) => trainColour(network, line, palette));
  const poses = new Map<string, number[]>();
  let count = 0;
  fleet.each(now * 60, motion.deviations, (run: number, pose: Pose) => {
    const x = pose.x * scale - left;
    const y = pose.y * scale - top;
    if (x < -20 || y < -20 || x > width + 20 || y > height + 20) return;
    const colour = motion.lateRuns.has(run)
      ? palette.late
      : item(colours, patternOf(network, run).line);
    if (!poses.has(colour)) poses.set(colour, []);
    poses.get(colour)?.push(pose.dx, pose.dy, x, y);
    count++;
  });
  // Each train is drawn by its own `fillRect`: one path of a thousand is far slower to rasterise.
  const ratio = ctx.getTransform().a;
  const paintAll = (numbers: number[], colour: string, rim: number) => {
    const [long, wide] = [8.8 * size + rim, 3.6 * size + rim];
    ctx.fillStyle = colour;
    for (let at = 0; at < numbers.length; at += 4) {
      const dx = item(numbers, at) * ratio;
      const dy = item(numbers, at + 1) * ratio;
      ctx.setTransform(
        dx,
        dy,
        -dy,
        dx,
        item(numbers, at + 2) * ratio,
        item(numbers, at + 3) * ratio,
      );
      ctx.fillRect(-long / 2, -wide / 2, long, wide);
    }
  };
  ctx.save();
  for (const [colour, numbers] of poses) {
    // A metro's line is strong in colour, so its trains need an outline to show on it.
    if (!isOfEurope(network)) paintAll(numbers, palette.ink, 1.6);
    paintAll(numbers, colour, 0);
  }
  ctx.restore();
  return count;
}

function paintSmoke({ ctx, camera, palette, pulse }: Frame, point: LonLat): boolean {
  const [x, y] = onScreen(camera, mercator(point));
  if (x < -20 || y < 0 || x > camera.width + 20 || y > camera.height + 40) return false;
  for (const puff of [0, 1 / 3, 2 / 3]) {
    const age = (pulse + puff) % 1;
    ctx.globalAlpha = 0.45 * (1 - age);
    disc(ctx, x + age * 7, y - 4 - age * 20, 3 + age * 6, palette.smoke);
  }
  ctx.globalAlpha = 1;
  disc(ctx, x, y, 3.5, palette.late);
  disc(ctx, x, y, 1.5, palette.seekers);
  return true;
}

const LENS = new Path2D("m2 2 4 4M3-1.5a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0");
const PIN = new Path2D("M0 0-9.5-15a12.5 12.5 0 1 1 19 0z");
const HAT = new Path2D("M-7-23h14M-4-23l1-6h6l1 6M-5-18.5h2.5m5 0H5");

function paintSeekers(frame: Frame, label: string) {
  const { ctx, palette } = frame;
  ctx.globalAlpha = 0.3;
  disc(ctx, 0, 0, 20, palette.seekers);
  ctx.globalAlpha = 1;
  disc(ctx, 0, 0, 12.5, palette.seekers);
  ctx.strokeStyle = SIGN_INK;
  ctx.lineWidth = 2.2;
  ctx.stroke();
  ctx.stroke(LENS);
  paintTag(frame, "seekers", label);
}

function paintHider(frame: Frame, label: string) {
  const { ctx, palette } = frame;
  ctx.fillStyle = palette.hider;
  ctx.strokeStyle = palette.paper;
  ctx.lineWidth = 2;
  ctx.fill(PIN);
  ctx.stroke(PIN);
  ctx.stroke(HAT);
  paintTag(frame, "hider", label);
}

function paintTag({ ctx, palette }: Frame, party: Party, text: string) {
  ctx.font = TAG_FONT;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  const [left, top, right, bottom] = tagBox(party, ctx.measureText(text).width);
  // A round-joined outline gives the corners, since Safari 15 has no `roundRect`.
  ctx.beginPath();
  ctx.rect(left + 4, top + 4, right - left - 8, bottom - top - 8);
  ctx.fillStyle = ctx.strokeStyle = palette.ink;
  ctx.lineWidth = 8;
  ctx.fill();
  ctx.stroke();
  ctx.fillStyle = palette.paper;
  ctx.fillText(text, 0, (top + bottom) / 2 + 0.5);
}
