import { Footprints } from "lucide-react";
import { useTheme } from "../../../shell";
import { useNetwork } from "../assets";
import { item, type Line, patternOf } from "../map/network";
import { inkOn, lineColour, paletteFor } from "../map/palette";

/** A line's name, or `text`, on a plate in the colour that the map gives the line. */
export function LineBadge({ line, text }: { line: Line; text?: string }) {
  const colour = lineColour(useNetwork(), line, paletteFor(useTheme() === "dark"));
  return (
    <span
      className="inline-block max-w-28 shrink-0 truncate rounded px-1.5 align-middle font-bold text-xs leading-5"
      style={{ background: colour, color: inkOn(colour) }}
      title={`${line.name}, ${line.operator}`}
    >
      {text ?? line.name}
    </span>
  );
}

/** With no train, it is a walk. In a city people know the line, not the train's number. */
export function TrainBadge({ train }: { train: string | null | undefined }) {
  const network = useNetwork();
  const run = network.runByNumber.get(train ?? "");
  if (!train || run === undefined) {
    return (
      <Footprints role="img" aria-label="Walk" className="inline size-4 shrink-0 text-muted" />
    );
  }
  const line = item(network.lines, patternOf(network, run).line);
  return <LineBadge line={line} text={network.imported && line.mode ? line.name : train} />;
}
