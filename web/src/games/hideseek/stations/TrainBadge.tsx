import { Footprints } from "lucide-react";
import { useTheme } from "../../../shell";
import { useNetwork } from "../assets";
import { item, type Line, patternOf } from "../map/network";
import { inkOn, lineColour, paletteFor } from "../map/style/palette";

/** A badge with a line's name, or `text`, in the line's colour on the map. */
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

/** A train's badge, or a walking icon. On a city's map it shows the line instead of the number. */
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
