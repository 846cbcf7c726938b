/** A MapLibre map, with the animated canvas over it. */

import type { Feature } from "geojson";
import { type GeoJSONSource, Map as MapLibre, type Point, setWorkerUrl } from "maplibre-gl";
import workerUrl from "maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url";
import "maplibre-gl/dist/maplibre-gl.css";
import type { Atlas } from "../assets";
import { Animation } from "./canvas/animation";
import { Fleet } from "./canvas/motion";
import { homeZoom } from "./framing";
import { boundsOf } from "./globe";
import { isOfEurope, lonLat, type Station } from "./network";
import { linkFeatures } from "./style/features";
import { type Source, styleFor } from "./style/layers";
import type { Palette } from "./style/palette";

setWorkerUrl(workerUrl);

export class MapRenderer {
  readonly map: MapLibre;
  readonly fleet: Fleet;
  readonly animation: Animation;
  readonly home: number;
  readonly ready: Promise<unknown>;
  private closed = false;

  /** Throws where the browser has no WebGL. */
  constructor(container: HTMLElement, { network, geography }: Atlas, palette: Palette) {
    this.home = homeZoom(network);
    this.fleet = new Fleet(network);
    this.map = new MapLibre({
      container,
      style: styleFor(palette, !isOfEurope(network), this.home),
      bounds: boundsOf(network.stations.map(lonLat)),
      // Low enough for the whole chase to fit in the strip above an open panel on a phone.
      minZoom: Math.max(0, this.home - 3.2),
      maxZoom: Math.min(18, this.home + 9),
      maxPitch: 0,
      dragRotate: false,
      renderWorldCopies: false,
      attributionControl: false,
      fadeDuration: 0,
      pixelRatio: Math.min(devicePixelRatio, 2),
      locale: { "Map.Title": `Map of ${network.title}` },
    });
    this.map.touchZoomRotate.disableRotation();
    this.map.keyboard.disableRotation();
    this.map.on("dataloading", () => container.setAttribute("aria-busy", "true"));
    this.map.on("idle", () => container.setAttribute("aria-busy", "false"));
    const canvas = document.createElement("canvas");
    canvas.className = "pointer-events-none absolute top-0 left-0";
    this.map.getCanvasContainer().append(canvas);
    // A metro line may itself be green, so a candidate on it needs a dark outline.
    const inks = isOfEurope(network) ? palette : { ...palette, ring: palette.ink };
    this.animation = new Animation(this.map, canvas, this.fleet, inks, this.home);
    const font = document.fonts.load('600 12px "Figtree Variable"', "Aż").catch(() => null);
    this.ready = Promise.all([this.map.once("style.load"), font]).then(() => {
      this.draw("geography", geography?.features ?? []);
      this.draw("links", linkFeatures(network, palette));
    });
  }

  draw(source: Source, features: Feature[]): void {
    if (this.closed) return;
    this.map.getSource<GeoJSONSource>(source)?.setData({ type: "FeatureCollection", features });
    // Tests can't inspect what WebGL draws, so they read this attribute.
    this.map.getContainer().setAttribute(`data-${source}-shapes`, String(features.length));
  }

  /** The station nearest to a point of the screen, if it is within `reach` pixels. */
  stationAt(point: Point, reach: number): Station | null {
    let [nearest, least]: [Station | null, number] = [null, reach];
    for (const station of this.fleet.network.stations) {
      const distance = this.map.project(lonLat(station)).dist(point);
      if (distance < least) [nearest, least] = [station, distance];
    }
    return nearest;
  }

  close(): void {
    this.closed = true;
    this.animation.stop();
    this.map.remove();
  }
}
