/** Calm practice: a garden in which each right answer grows a flower, and nothing ever wilts. */
import { plural } from "@lingui/core/macro";
import { memo } from "react";
import { BlossomTree, Butterfly, Flower, Seedling } from "../art/garden";
import { Cloud, Hills, Sheep, Sky } from "../art/scenery";
import { Layer, type Size, Stage } from "../scenes/Stage";
import { seeded, upTo } from "../sequences";
import { useView } from "../session";
import { flowersGrown, plantsFor } from "./growth";

const BUTTERFLIES = 4;
/** Up to this many plants are drawn large, in a single row. */
const FEW = 5;

const horizonOf = ({ height }: Size) => height * 0.45;

/**
 * The plants' positions in staggered rows, back to front. `turn` is the order in which they grow.
 */
function layOut(size: Size, plants: number) {
  const [top, bottom] = [horizonOf(size) + 42, size.height - 12];
  const even = Math.round(Math.sqrt((1.6 * plants * (bottom - top)) / size.width));
  const rows = plants <= FEW ? 1 : Math.max(1, even);
  const span = Math.min(size.width - 44, Math.ceil(plants / rows) * 110);
  const random = seeded(7);
  const places = upTo(rows).flatMap((row) => {
    const count = Math.floor((plants + row) / rows);
    const depth = rows > 1 ? row / (rows - 1) : 0.7;
    return upTo(count).map((column) => {
      const along = (column + (row % 2 ? 0.3 : 0.55) + random() * 0.2) / count;
      return {
        x: (size.width - span) / 2 + span * along,
        y: top + (bottom - top) * depth - random() * 8,
        scale: Math.min(plants <= FEW ? 1.8 : 1.2, span / count / 52) * (0.8 + 0.25 * depth),
        sortKey: random(),
      };
    });
  });
  const order = [...places].sort((a, b) => a.sortKey - b.sortKey);
  return places.map((place) => ({ ...place, turn: order.indexOf(place) }));
}

const Meadow = memo(function Meadow(size: Size) {
  const { width, height } = size;
  const horizon = horizonOf(size);
  return (
    <Layer size={size}>
      <Sky width={width} height={horizon} />
      {upTo(Math.round(width / 220)).map((cloud) => (
        <Cloud key={cloud} x={110 + cloud * 290} y={horizon * (cloud % 2 ? 0.3 : 0.4)} size={0.7} />
      ))}
      <Hills width={width} y={horizon - 14} floor={height} rise={48} seed={4} fill="var(--far)" />
      <Hills width={width} y={horizon - 2} floor={height} rise={28} seed={9} fill="var(--hill)" />
      <rect y={horizon} width={width} height={height} fill="var(--grass)" />
      <g transform={`translate(48 ${horizon + 8}) scale(0.9)`}>
        <BlossomTree />
      </g>
      <g transform={`translate(${width - 40} ${horizon + 5}) scale(0.65)`}>
        <BlossomTree />
      </g>
      <Sheep x={width * 0.36} y={horizon - 2} size={0.65} />
    </Layer>
  );
});

function Beds({ size, plants, grown }: { size: Size; plants: number; grown: number }) {
  return (
    <Layer size={size}>
      {layOut(size, plants).map(({ x, y, scale, turn }) => {
        const growth = Math.min(1, Math.max(0, grown - turn));
        return (
          <g key={turn} transform={`translate(${x} ${y}) scale(${scale})`}>
            <Seedling />
            <g
              className="race-grow"
              style={{ transform: `scale(${growth && 0.3 + 0.7 * growth})` }}
            >
              <Flower kind={turn} />
            </g>
          </g>
        );
      })}
      {upTo(Math.floor((grown / plants) * BUTTERFLIES)).map((each) => {
        const x = size.width * (0.24 + ((each * 0.37) % 0.7));
        const y = horizonOf(size) * (each % 2 ? 0.78 : 0.6);
        return (
          <g key={each} transform={`translate(${x} ${y}) scale(0.8)`}>
            <g className="race-drift">
              <Butterfly kind={each} />
            </g>
          </g>
        );
      })}
    </Layer>
  );
}

export function Garden() {
  const goal = useView((view) => view.course.goal ?? 1);
  const grown = useView((view) => flowersGrown(view.progress[0] ?? 0, goal));
  const flowers = Math.floor(grown);
  const label = plural(flowers, {
    one: "A garden with # flower",
    other: "A garden with # flowers",
  });
  return (
    <Stage least={{ width: 420, height: 290 }} label={label}>
      {(size) => (
        <>
          <Meadow {...size} />
          <Beds size={size} plants={plantsFor(goal)} grown={grown} />
        </>
      )}
    </Stage>
  );
}
