/** What the settings are called, wherever they are chosen or summed up. */
import { t } from "@lingui/core/macro";
import type { GameSettings } from "../generated";

export type FactSettings = Pick<GameSettings, "mode" | "tables" | "tables_up_to">;

export function styleLabel(style: GameSettings["style"]): string {
  switch (style) {
    case "practice":
      return t({ message: "Practice", context: "kind of race" });
    case "sprint":
      return t({ message: "Sprint", context: "kind of race" });
    case "survival":
      return t({ message: "Survival", context: "kind of race" });
    case "calm":
      return t({ message: "Calm", comment: "Practice alone, with no clock and no rival." });
  }
}

export function modeName(mode: FactSettings["mode"]): string {
  switch (mode) {
    case "friends5":
      return t({ message: "Make 5", comment: "Pairs of numbers that add up to 5." });
    case "friends10":
      return t`Make 10`;
    case "mixed":
      return t`Make 5 and 10`;
    case "friends20":
      return t`Make 20`;
    case "friends100":
      return t`Make 100`;
    case "sums20":
      return t({ message: "Sums to 20", comment: "Both adding and subtracting, within 20." });
    case "times":
      return t({ message: "Times tables", comment: "Multiplication tables." });
    case "all_facts":
      return t({ message: "All facts", comment: "Arithmetic facts: sums, then times tables." });
  }
}

/** "2–5, 10": three or more tables in a row are written as a range. */
function tableRanges(tables: readonly number[]): string {
  const runs: number[][] = [];
  for (const table of [...tables].sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.at(-1) === table - 1) run.push(table);
    else runs.push([table]);
  }
  return runs
    .flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(", ")))
    .join(", ");
}

/** The mode's name. For times tables, the chosen tables are listed too. */
export function modeLabel(settings: Pick<FactSettings, "mode"> & Partial<FactSettings>): string {
  if (settings.mode !== "times" || !settings.tables) return modeName(settings.mode);
  const tables = tableRanges(settings.tables);
  return t({ message: `Times tables ${tables}`, comment: "Such as: Times tables 2–5, 10" });
}
