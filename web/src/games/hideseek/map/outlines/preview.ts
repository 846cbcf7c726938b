/** The preview of a selected question's outline, before the question is asked. */

import type { Feature } from "geojson";
import { useEffect } from "react";
import { create } from "zustand";
import type { Atlas } from "../../assets";
import type { Overlay } from "../../generated";
import { boundsOf, circle, distanceKm } from "../globe";
import { type LonLat, onMap } from "../network";
import { nearestOnEdge, overlayFeatures } from "./overlays";

const NONE: Overlay[] = [];

export const usePreviewed = create<Overlay[]>(() => NONE);

/** Draws these outlines on the rail map, and brings them into sight, while the component is mounted. */
export function usePreview(overlays: Overlay | Overlay[] | null | undefined): void {
  const outlines = JSON.stringify([overlays ?? []].flat());
  useEffect(() => {
    const own: Overlay[] = JSON.parse(outlines);
    if (own.length === 0) return;
    usePreviewed.setState(own, true);
    return () => {
      // Another component may have shown its own preview since.
      if (usePreviewed.getState() === own) usePreviewed.setState(NONE, true);
    };
  }, [outlines]);
}

/**
 * A key that changes with the question, but not when the seekers' train moves its outline along.
 */
export function kindOf(overlays: Overlay[]): string {
  return overlays
    .map(({ circle, side, nearer, country }) => [
      circle?.radius_km,
      side?.side,
      nearer?.site,
      country,
    ])
    .join();
}

/** The preview's shapes: each outline's edge, and the area inside it as the part `out`. */
export function previewFeatures(overlays: Overlay[], atlas: Atlas): Feature[] {
  return overlays.flatMap((overlay) => overlayFeatures({ ...overlay, inside: false }, atlas));
}

/** The view is at most this many times as wide as a previewed circle, which keeps it visible. */
const MAX_WIDTHS = 6;

/**
 * The points that the camera must show for a preview: the seekers, the candidates, and either the
 * whole circle or the nearest part of any other edge.
 */
export function previewTarget(
  overlays: Overlay[],
  atlas: Atlas,
  here: LonLat,
  candidates: LonLat[],
): LonLat[] {
  const reach = overlays.find((overlay) => overlay.circle)?.circle;
  if (!reach) {
    const edges = overlays.flatMap((overlay) => nearestOnEdge(overlay, atlas, here));
    return [here, ...candidates, ...edges];
  }
  const centre = onMap(atlas.network, reach.centre);
  const ring = circle(centre, reach.radius_km);
  const [west, south, east, north] = boundsOf([...ring, ...candidates]);
  const across = Math.max(
    distanceKm([west, south], [east, south]),
    distanceKm([west, south], [west, north]),
  );
  const widest = reach.radius_km * MAX_WIDTHS;
  return across < 2 * widest ? [...ring, ...candidates] : circle(centre, widest);
}
