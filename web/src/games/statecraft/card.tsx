import { t } from "@lingui/core/macro";
import { GraduationCap } from "lucide-react";
import type { GameCard, QuickStart } from "../../shell";
import { cityArt } from "./art/cities";
import type { Drawing, Point } from "./art/drawing";
import { nationColour } from "./art/flags";
import { standArt, territoryArt } from "./art/marks";
import { Shapes } from "./art/Shapes";
import { cloudArt, type Ground, groundArt, reliefArt } from "./art/terrain";
import { unitArt } from "./art/units";
import { allTiles, centre, columnOf, neighbours, rowOf } from "./map/hexes";

const GRID = { width: 7, height: 6 };
const LAND = ["~~fmm##", "~.fh.##", "~..f..#", "~~.h..#", "=~~..f#", "==~~f##"];
const OWNERS = [" 00    ", "000 11 ", " 00 111", "    11 "];
const sign = (rows: string[], tile: number) => rows[rowOf(tile)]?.[columnOf(tile)] ?? " ";
const GROUNDS: Record<string, Ground> = {
  ".": "plains",
  f: "forest",
  h: "hills",
  m: "mountains",
  "~": "shallows",
  "=": "sea",
};
const CITIES = new Map([
  [101, 0],
  [205, 1],
]);
const UNITS = [
  [301, "destroyer", 0],
  [104, "armour", 1],
  [304, "spy", 0],
] as const;

function pictures(): [Point, Drawing][] {
  const layer = (draw: (ground: Ground | undefined, tile: number) => Drawing) =>
    allTiles(GRID).map((tile): [Point, Drawing] => [
      centre(tile),
      draw(GROUNDS[sign(LAND, tile)], tile),
    ]);
  const border = (tile: number) =>
    neighbours(GRID, tile).reduce<number>(
      (bits, other, side) =>
        bits | (sign(OWNERS, other ?? 0) === sign(OWNERS, tile) ? 0 : 1 << side),
      0,
    );
  return [
    ...layer((ground, tile) =>
      ground ? groundArt(ground, tile % 3) : cloudArt("#dfe7f3", tile % 3),
    ),
    ...layer((_, tile) =>
      sign(OWNERS, tile) === " "
        ? []
        : territoryArt(border(tile), nationColour(Number(sign(OWNERS, tile)))),
    ),
    ...layer((ground, tile) => {
      const nation = CITIES.get(tile);
      if (nation === undefined) return ground ? reliefArt(ground, tile % 3) : [];
      return cityArt({
        team: nationColour(nation),
        size: 2 + nation,
        capital: true,
        walled: false,
      });
    }),
    ...UNITS.map(([tile, kind, nation]): [Point, Drawing] => [
      centre(tile),
      [...standArt(nationColour(nation), kind === "spy"), ...unitArt(kind, nationColour(nation))],
    ]),
  ];
}

function Art({ className }: { className?: string }) {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 400 240"
      preserveAspectRatio="xMidYMid slice"
      className={className}
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      {pictures()
        .filter(([, drawing]) => drawing.length > 0)
        .map(([[x, y], drawing]) => (
          <g
            key={`${x} ${y} ${drawing.length} ${drawing.at(-1)?.d}`}
            transform={`translate(${x - 26} ${y + 14})`}
          >
            <Shapes drawing={drawing} />
          </g>
        ))}
    </svg>
  );
}

export const FULL_MATCH: QuickStart = { seats: ["open", "bot:easy", "bot:easy"] };

export default {
  Art,
  title: t`Statecraft`,
  summary: t`Build a nation on a hex map, and win with spies, sabotage and lies.`,
  facts: [t`2 to 6 nations`, t`Half an hour`, t`Spies and strategy`],
  order: 3,
  quickStarts: [
    { label: t`First mission · 5 minutes`, icon: GraduationCap, settings: { start: "mission" } },
    FULL_MATCH,
  ],
} satisfies GameCard;
