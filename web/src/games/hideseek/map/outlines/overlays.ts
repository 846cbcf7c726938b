/** The answers' outlines as GeoJSON. */

import type { Feature, FeatureCollection, Position } from "geojson";
import type { Atlas } from "../../assets";
import type { AskedScene, Overlay } from "../../generated";
import { distanceKm } from "../globe";
import { type LatLon, type LonLat, onMap } from "../network";
import { type Border, borderFeatures, cellFeatures, ringFeatures } from "./borders";
import { territoryFeatures } from "./territory";

/** Every answer shades what it rules out. Only the latest is outlined, or the lines would tangle. */
export function answerFeatures(log: AskedScene[], atlas: Atlas): Feature[] {
  const drawn = [...log]
    .sort((a, b) => (a.answered_at ?? 0) - (b.answered_at ?? 0))
    .flatMap(({ overlay, counts }) => (overlay && counts ? [overlayFeatures(overlay, atlas)] : []));
  const earlier = drawn
    .slice(0, -1)
    .flat()
    .filter(({ properties }) => properties?.part === "out");
  return [...earlier, ...(drawn.at(-1) ?? [])];
}

export function sideBorder([lon, lat]: LonLat, side: string, inside = true): Border {
  return side === "north" || side === "south"
    ? { kind: "parallel", lat, north: (side === "north") === inside }
    : { kind: "meridian", lon, east: (side === "east") === inside };
}

export function overlayFeatures(overlay: Overlay, atlas: Atlas): Feature[] {
  const { circle, side, nearer, country, inside } = overlay;
  const drawn = (point: LatLon) => onMap(atlas.network, point);
  const reach = circle ? { centre: drawn(circle.centre), km: circle.radius_km } : null;
  if (side) return borderFeatures(sideBorder(drawn(side.through), side.side, inside));
  if (nearer) {
    const [site, others] = [drawn(nearer.site), nearer.others.map(drawn)];
    const [only] = others;
    if (!only || others.length > 1 || reach) return cellFeatures(site, others, reach, inside);
    const [near, far] = inside ? [site, only] : [only, site];
    return borderFeatures({ kind: "bisector", near, far });
  }
  if (reach) return borderFeatures({ kind: "circle", ...reach, inside });
  if (!country) return [];
  return atlas.geography && !atlas.network.imported
    ? ringFeatures(countryRings(atlas.geography, country), inside)
    : territoryFeatures(atlas.network.stations, country, inside);
}

/**
 * The corner of an outline that is nearest to a point, as a list of one; empty if nothing is drawn.
 */
export function nearestOnEdge(overlay: Overlay, atlas: Atlas, point: LonLat): LonLat[] {
  // A parallel or a meridian has corners only at the ends of the world.
  if (overlay.side) return [onMap(atlas.network, overlay.side.through)];
  const corners = overlayFeatures(overlay, atlas).flatMap(({ geometry }) => {
    if (geometry.type === "MultiLineString") return geometry.coordinates.flat();
    return geometry.type === "LineString" ? geometry.coordinates : [];
  }) as LonLat[];
  return corners.sort((a, b) => distanceKm(a, point) - distanceKm(b, point)).slice(0, 1);
}

function countryRings(geography: FeatureCollection, country: string): LonLat[][] {
  const polygons = geography.features.flatMap(({ properties, geometry }): Position[][][] => {
    if (properties?.kind !== "country" || properties.name !== country) return [];
    if (geometry.type === "Polygon") return [geometry.coordinates];
    return geometry.type === "MultiPolygon" ? geometry.coordinates : [];
  });
  return polygons.flatMap((rings) => rings.slice(0, 1)) as LonLat[][];
}
