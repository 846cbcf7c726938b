import { t } from "@lingui/core/macro";
import { ChildIcon } from "../../ChildIcon";
import type { Child } from "../../protocol";
import { type ColumnGroup, coverage, detail, masteryOf, mean } from "./columns";
import { FLUENT, type Row } from "./report";

/** The colours run from orange to blue, which most colour-blind people can distinguish. */
const BANDS = [
  { from: FLUENT, label: t`Fluent`, look: "bg-[#1668a8] text-white" },
  {
    from: 0.6,
    label: t({ message: "Nearly", comment: "Nearly fluent." }),
    look: "bg-[#a9d6f2] text-[#15222e]",
  },
  { from: 0.35, label: t`Shaky`, look: "bg-[#ffdf9e] text-[#15222e]" },
  { from: 0, label: t`Needs help`, look: "bg-[#f58e55] text-[#15222e]" },
];
const UNMET = { label: t`Not asked yet`, look: "bg-sunken text-muted" };
export const LEGEND = [UNMET, ...[...BANDS].reverse()];

function Square({ mastery, note, title }: { mastery?: number; note?: string; title?: string }) {
  const figure = mastery === undefined ? undefined : Math.round(mastery * 100);
  const band = figure === undefined ? undefined : BANDS.find(({ from }) => figure / 100 >= from);
  return (
    <td
      title={title}
      className={`h-7 min-w-9 whitespace-nowrap rounded-md px-1 font-semibold text-xs ${(band ?? UNMET).look}`}
    >
      {figure ?? "·"}
      {note && (
        <span className="ms-1.5 font-normal text-[0.65rem]">
          <bdi>({note})</bdi>
        </span>
      )}
    </td>
  );
}

interface GridProps {
  groups: ColumnGroup[];
  lines: { child: Child; row: Row; level: number }[];
  onStage(stage: number): void;
}

/** The heat map's table. Its headings and names are sticky while the rest scrolls. */
export function Grid({ groups, lines, onStage }: GridProps) {
  const columns = groups.flatMap((group) => group.columns);
  const side = "sticky start-0 bg-surface pe-2 text-start";
  return (
    <section
      aria-label={t({
        message: "Heat map",
        comment: "A coloured table of who knows what. Not a race.",
      })}
      tabIndex={0}
      className="max-h-[78dvh] overflow-auto"
    >
      <table className="w-full border-separate border-spacing-[3px] text-center tabular-nums">
        <thead className="sticky top-0 z-10 text-xs [&_th]:shadow-[0_0_0_3px_var(--surface)]">
          <tr>
            <th rowSpan={2} scope="col" className={`${side} z-10 w-40 align-bottom`}>{t`Child`}</th>
            {groups.map(({ label, columns }) => (
              <th
                key={label}
                scope="colgroup"
                colSpan={columns.length}
                className="eyebrow rounded-md bg-sunken px-2 py-1 text-start"
              >
                <span className="sticky start-32 sm:start-44">{label}</span>
              </th>
            ))}
            <th rowSpan={2} scope="col" className="w-14 bg-surface align-bottom">{t`Level`}</th>
            <th rowSpan={2} scope="col" className="w-14 bg-surface align-bottom">{t`Tries`}</th>
          </tr>
          <tr>
            {columns.map(({ label, stage }) => (
              <th key={label} scope="col" className="bg-surface px-0.5">
                {stage === undefined ? (
                  <bdi dir="ltr">{label}</bdi>
                ) : (
                  <button type="button" className="link min-h-6" onClick={() => onStage(stage)}>
                    {label}
                  </button>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row" className={`${side} font-display font-normal`}>{t`Whole class`}</th>
            {columns.map((column) => (
              <Square
                key={column.label}
                mastery={mean(lines.map(({ row }) => masteryOf(row, column)))}
              />
            ))}
            <td colSpan={2} />
          </tr>
        </tbody>
        <tbody className="before:block before:h-1.5">
          {lines.map(({ child, row, level }) => (
            <tr key={child.id}>
              <th scope="row" className={side}>
                <span className="flex max-w-28 items-center gap-2 font-semibold text-sm sm:max-w-40">
                  <ChildIcon child={child.id} className="size-6" />
                  <bdi className="truncate">{child.name}</bdi>
                </span>
              </th>
              {columns.map((column) => (
                <Square
                  key={column.label}
                  mastery={masteryOf(row, column)}
                  note={coverage(row, column)}
                  title={`${child.name}, \u2068${column.label}\u2069: ${detail(row, column)}`}
                />
              ))}
              <td className="font-bold text-sm">{Math.round(level * 100)}</td>
              <td className="text-muted text-sm">{row.tries}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
