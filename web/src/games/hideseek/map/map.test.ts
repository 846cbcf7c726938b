import type { Feature, Polygon, Position } from "geojson";
import { describe, expect, test } from "vitest";
import atlasText from "../../../../../src/fogline/rail/builtin/data/atlas.json?raw";
import geographyText from "../../../../../src/fogline/rail/builtin/data/geography.json?raw";
import type { Atlas } from "../assets";
import type { AskedScene, Overlay } from "../generated";
import { Fleet, timetableSecond, unmercator } from "./canvas/motion";
import { boundsOf, distanceKm } from "./globe";
import {
  indexed,
  item,
  type LonLat,
  lonLat,
  type MapExport,
  onGlobe,
  onMap,
  type Station,
  searchStations,
} from "./network";
import { answerFeatures } from "./outlines/overlays";
import { previewFeatures, previewTarget } from "./outlines/preview";
import { lineColour, paletteFor, trainColour } from "./style/palette";

/** Two trains from West to East, ten minutes a hop, with a minute at Zürich and a bend before East. */
const exported: MapExport = {
  name: "line",
  title: "Line",
  imported: false,
  credit: "",
  scale: { distance: 1, time: 1, zone_km: 0.8 },
  start_hubs: [],
  stations: [
    { id: "w", name: "West", lat: 0, lon: 0 },
    { id: "z", name: "Zürich HB", lat: 0, lon: 1, aliases: ["Zurigo"] },
    { id: "e", name: "East of Zurich", lat: 0, lon: 3, hub: true },
  ],
  lines: [{ id: "l", name: "L", operator: "O", train_class: "regional" }],
  links: [
    { a: 0, b: 1, lines: [0] },
    { a: 1, b: 2, lines: [0], bends: [[2, 1]] },
  ],
  patterns: [{ line: 0, stations: [0, 1, 2], times: [0, 0, 600, 660, 1260, 1260] }],
  runs: { number: ["R 1", "R 2"], pattern: [0, 0], start: [1000, 5000] },
};
const network = indexed(exported);

function trainsAt(second: number, deviations = new Map(), on = network): LonLat[] {
  const seen: LonLat[] = [];
  new Fleet(on).each(second, deviations, (_, { x, y }) => {
    seen.push(unmercator(x, y).map((degrees) => Math.round(degrees * 100) / 100 + 0) as LonLat);
  });
  return seen;
}

describe("trains", () => {
  test("are drawn only while they run, at stops during a stop, and round the bends", () => {
    expect([900, 1300, 1630, 1960, 2300].map((second) => trainsAt(second))).toEqual([
      [],
      [[0.5, 0]],
      [[1, 0]],
      [[2, 1]],
      [],
    ]);
  });

  test("stand still during a hold and never make the time up", () => {
    const held = { holds: [[1300, 200]] };
    expect([1200, 1400, 1500, 1600].map((second) => timetableSecond(held, second))).toEqual([
      1200, 1300, 1300, 1400,
    ]);
    expect(trainsAt(1450, new Map([[0, held]]))).toEqual([[0.5, 0]]);
  });

  test("are not red while they are on time, even on a red line", () => {
    const [city, palette] = [{ ...network, imported: true }, paletteFor(false)];
    const red = { ...item(network.lines, 0), colour: "#ee352e" };
    expect(lineColour(city, red, palette)).toBe("#ee352e");
    expect(trainColour(city, red, palette)).toBe(palette.ink);
  });

  test("are not drawn once cancelled", () => {
    expect(trainsAt(1300, new Map([[0, { holds: [], ends_at: 0 }]]))).toEqual([]);
  });
});

function inRing([x = 0, y = 0]: Position, ring: Position[]): boolean {
  const crossings = ring.slice(1).filter(([bx = 0, by = 0], corner) => {
    const [ax = 0, ay = 0] = ring[corner] ?? [];
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}

function shaded(features: Feature[], point: LonLat): boolean {
  return features.some(({ properties, geometry }) => {
    if (properties?.part !== "out") return false;
    const rings =
      geometry.type === "MultiPolygon"
        ? geometry.coordinates.flat()
        : (geometry as Polygon).coordinates;
    return rings.filter((ring) => inRing(point, ring)).length % 2 === 1;
  });
}

const [PARIS, BERLIN, ROME]: [LonLat, LonLat, LonLat] = [
  [2.35, 48.86],
  [13.4, 52.5],
  [12.5, 41.9],
];
const sent = ([lon, lat]: LonLat): [number, number] => [lat, lon];
const lead = (point: LonLat, ...others: LonLat[]) =>
  Math.min(...others.map((other) => distanceKm(point, other))) - distanceKm(point, PARIS);

/** Each outline, with a function that gives how many km inside it a point lies. */
const OUTLINES: [string, Omit<Overlay, "inside">, (point: LonLat) => number][] = [
  [
    "a radar",
    { circle: { centre: sent(PARIS), radius_km: 500 } },
    (point) => 500 - distanceKm(point, PARIS),
  ],
  [
    "a parallel",
    { side: { through: sent(PARIS), side: "south" } },
    ([, lat]) => (PARIS[1] - lat) * 111,
  ],
  [
    "a meridian",
    { side: { through: sent(PARIS), side: "east" } },
    ([lon]) => (lon - PARIS[0]) * 70,
  ],
  [
    "a thermometer",
    { nearer: { site: sent(PARIS), others: [sent(BERLIN)] } },
    (point) => lead(point, BERLIN),
  ],
  [
    "a nearest city",
    { nearer: { site: sent(PARIS), others: [sent(BERLIN), sent(ROME)] } },
    (point) => lead(point, BERLIN, ROME),
  ],
  [
    "tentacles",
    {
      nearer: { site: sent(PARIS), others: [sent(BERLIN)] },
      circle: { centre: sent(BERLIN), radius_km: 950 },
    },
    (point) => Math.min(lead(point, BERLIN), 950 - distanceKm(point, BERLIN)),
  ],
];

describe.each([true, false])("an answer with inside = %s", (inside) => {
  test.each(OUTLINES)("shades just the ground that %s rules out", (_, outline, depth) => {
    const features = answerFeatures(
      [{ overlay: { ...outline, inside }, counts: true } as AskedScene],
      { network, geography: null },
    );
    for (let lon = -9; lon < 26; lon += 0.9) {
      for (let lat = 37; lat < 61; lat += 0.7) {
        const km = depth([lon, lat]);
        if (Math.abs(km) > 3)
          expect(shaded(features, [lon, lat]), `${lon} ${lat}`).toBe(km > 0 !== inside);
      }
    }
  });
});

describe("a map across the antimeridian", () => {
  const moved = (lon: number) => ((lon + 178.5 + 180) % 360) - 180;
  const across = indexed({
    ...exported,
    imported: true,
    stations: exported.stations.map((station) => ({ ...station, lon: moved(station.lon) })),
    links: exported.links.map((link) => ({
      ...link,
      bends: link.bends?.map(([lon, lat]): LonLat => [moved(lon), lat]),
    })),
  });

  test("is framed in one piece, and its trains take the short way", () => {
    expect(boundsOf(across.stations.map(lonLat))).toEqual([-1.5, 0, 1.5, 0]);
    expect(trainsAt(1810, new Map(), across)).toEqual([[0, 0.5]]);
    expect(onGlobe(across, lonLat(item(across.stations, 2)))).toEqual([0, -178.5]);
  });

  test.each(OUTLINES)("has the ground shaded that %s rules out", (_, outline, depth) => {
    const overlay = JSON.parse(JSON.stringify({ ...outline, inside: true }), (_, value) =>
      typeof value[1] === "number" ? [value[0], moved(value[1])] : value,
    );
    const atlas = { network: across, geography: null };
    const features = answerFeatures([{ overlay, counts: true } as AskedScene], atlas);
    for (let lon = -9; lon < 26; lon += 1.9) {
      for (let lat = 37; lat < 61; lat += 1.7) {
        const km = depth([lon, lat]);
        if (Math.abs(km) > 3)
          expect(shaded(features, onMap(across, [lat, moved(lon)]))).toBe(km < 0);
      }
    }
  });
});

/** The stations of both built-in maps. */
const STATIONS: Station[] = Object.values(JSON.parse(atlasText).stations);
const COUNTRIES = [...new Set(STATIONS.map(({ country }) => country))];
const SOME_STATIONS = STATIONS.filter((_, index) => index % 6 === 0);

describe.each<[string, Atlas]>([
  [
    "a built-in map",
    { network: { ...network, stations: STATIONS }, geography: JSON.parse(geographyText) },
  ],
  ["an imported map", { network: { ...network, stations: SOME_STATIONS }, geography: null }],
])("on %s", (_, atlas) => {
  test.each(COUNTRIES)("an answer about %s shades just the stations it rules out", (country) => {
    for (const inside of [true, false]) {
      const asked = { overlay: { country, inside }, counts: true } as AskedScene;
      const features = answerFeatures([asked], atlas);
      const wrong = atlas.network.stations.filter(
        (station) =>
          shaded(features, lonLat(station)) === ((station.country === country) === inside),
      );
      expect(wrong.map(({ name }) => name)).toEqual([]);
    }
  });
});

describe("a preview", () => {
  const atlas = { network, geography: null };
  const radar = (radius_km: number) => [
    { inside: true, circle: { centre: sent(PARIS), radius_km } },
  ];
  const kmHigh = (points: LonLat[]) => {
    const [, south, , north] = boundsOf(points);
    return Math.round(distanceKm([0, south], [0, north]));
  };

  test.each(OUTLINES)("of %s has an edge, and tints what lies within it", (_, outline, depth) => {
    const features = previewFeatures([{ ...outline, inside: true }], atlas);
    expect(features.map(({ properties }) => properties?.part)).toEqual(["out", "edge"]);
    const points: LonLat[] = [[4, 48], [1, 60], BERLIN, ROME];
    expect(points.map((point) => shaded(features, point))).toEqual(
      points.map((point) => depth(point) > 0),
    );
  });

  test("is framed with the candidates, unless its circle would then be a speck", () => {
    expect(kmHigh(previewTarget(radar(200), atlas, PARIS, [ROME]))).toBe(974);
    expect(kmHigh(previewTarget(radar(10), atlas, PARIS, [ROME]))).toBe(120);
  });

  test("is framed with its edge, however far that is from the candidates", () => {
    const cell = { inside: true, nearer: { site: sent(PARIS), others: [sent(BERLIN)] } };
    const edge = previewTarget([cell], atlas, PARIS, [PARIS]).at(-1) as LonLat;
    expect(distanceKm(edge, PARIS)).toBeCloseTo(distanceKm(PARIS, BERLIN) / 2, 0);
  });
});

test("a search ignores accents and case, knows aliases, and puts beginnings first", () => {
  const found = (text: string) => searchStations(network.stations, text, 9).map(({ id }) => id);
  expect([found("ZURICH"), found("zurigo"), found("hb zür"), found("nowhere")]).toEqual([
    ["z", "e"],
    ["z"],
    ["z"],
    [],
  ]);
});
