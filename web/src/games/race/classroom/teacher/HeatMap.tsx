import { Download, Grid3x3 } from "lucide-react";
import { useEffect, useState } from "react";
import {
  Button,
  counted,
  Empty,
  Loading,
  Notice,
  Section,
  Segmented,
  saveFile,
  send,
  useFetched,
  useTask,
} from "../../../../shell";
import { Peg } from "../Peg";
import { byName, type Cell, type Report } from "../protocol";
import { useTeaching } from "./teaching";

/** From orange to blue, which most colour-blind eyes tell apart. Each cell has its figure too. */
const BANDS = [
  { from: 0.8, label: "Fluent", look: "bg-[#1668a8] text-white" },
  { from: 0.6, label: "Nearly", look: "bg-[#a9d6f2] text-[#15222e]" },
  { from: 0.35, label: "Shaky", look: "bg-[#ffdf9e] text-[#15222e]" },
  { from: 0, label: "Needs help", look: "bg-[#f58e55] text-[#15222e]" },
];
const UNMET = "bg-sunken text-muted";
const ORDERS = [
  { value: "name", label: "By name" },
  { value: "level", label: "By level" },
];

function Square({ mastery, title }: { mastery?: number; title?: string }) {
  const band = mastery === undefined ? undefined : BANDS.find(({ from }) => mastery >= from);
  return (
    <td
      title={title}
      className={`h-7 min-w-9 rounded-md font-semibold text-xs ${band?.look ?? UNMET}`}
    >
      {mastery === undefined ? "·" : Math.round(mastery * 100)}
    </td>
  );
}

function mean(figures: (number | undefined)[]): number | undefined {
  const known = figures.filter((figure) => figure !== undefined);
  return known.length ? known.reduce((sum, figure) => sum + figure) / known.length : undefined;
}

function detail(cell: Cell | null | undefined): string {
  return cell
    ? `${cell.right} right of ${counted(cell.tries, "try", "tries")}, lately in ${cell.seconds} s`
    : "Not asked yet";
}

export function HeatMap() {
  const { group, token } = useTeaching();
  const { data, error, reload } = useFetched<Report>("/api/class/report", token);
  const [order, setOrder] = useState("name");
  const exporting = useTask();
  const progress = group.children.map(({ id, heats }) => `${id}:${heats}`).join();
  useEffect(reload, [progress]);

  async function download() {
    const comma = (1.5).toLocaleString().includes(",");
    const reply = await send(`/api/class/report.csv?decimal_comma=${comma}`, { token });
    saveFile(`${group.title} ${new Date().toLocaleDateString("sv")}.csv`, await reply.blob());
  }
  const trouble = error?.message ?? exporting.error;
  const raced = group.children.some((child) => child.heats > 0);
  const save = (
    <Button
      className="shrink-0"
      icon={Download}
      busy={exporting.busy}
      onClick={() => exporting.run(download)}
    >
      Export CSV
    </Button>
  );
  return (
    <Section title="Who knows which pair" aside={save}>
      {trouble && <Notice tone="bad">{trouble}</Notice>}
      {!raced && <Empty icon={Grid3x3}>The map fills in after the first race.</Empty>}
      {raced && !data && !error && <Loading />}
      {raced && data && (
        <>
          <div className="mb-3 flex flex-wrap items-center gap-x-4 gap-y-2 text-sm">
            <Segmented hideLabel label="Order" options={ORDERS} value={order} onChange={setOrder} />
            {[{ label: "Not asked", look: UNMET }, ...BANDS.toReversed()].map(({ label, look }) => (
              <span key={label} className="flex items-center gap-1.5">
                <span className={`size-4 rounded ${look}`} />
                {label}
              </span>
            ))}
            <span className="text-muted lg:ml-auto">
              100 is always right, within 2 seconds. Recent tries count most.
            </span>
          </div>
          <Grid {...data} byLevel={order === "level"} />
        </>
      )}
    </Section>
  );
}

function Grid({ children: ids, report: { facts, rows }, byLevel }: Report & { byLevel: boolean }) {
  const lines = byName(useTeaching().group.children).flatMap((child) => {
    const row = rows[ids.indexOf(child.id)];
    return row ? [{ ...child, ...row }] : [];
  });
  if (byLevel) lines.sort((a, b) => a.level - b.level);
  const columns = facts.map(({ number, target }) => `${number}+${target - number}`);
  const targets = [...new Set(facts.map(({ target }) => target))];
  const side = "sticky left-0 bg-surface pr-2 text-left";
  return (
    <section aria-label="Heat map" tabIndex={0} className="overflow-x-auto">
      <table className="w-full border-separate border-spacing-[3px] text-center tabular-nums">
        <thead className="text-xs">
          <tr>
            <th rowSpan={2} scope="col" className={`${side} w-40 align-bottom`}>
              Child
            </th>
            {targets.map((target) => (
              <th
                key={target}
                scope="colgroup"
                colSpan={facts.filter((fact) => fact.target === target).length}
                className="eyebrow rounded-md bg-sunken py-1"
              >
                Make {target}
              </th>
            ))}
            <th rowSpan={2} scope="col" className="w-14 align-bottom">
              Level
            </th>
            <th rowSpan={2} scope="col" className="w-14 align-bottom">
              Tries
            </th>
          </tr>
          <tr>
            {columns.map((pair) => (
              <th key={pair} scope="col" className="px-0.5">
                {pair}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row" className={`${side} font-display font-normal`}>
              Whole class
            </th>
            {columns.map((pair, nth) => (
              <Square key={pair} mastery={mean(lines.map(({ cells }) => cells[nth]?.mastery))} />
            ))}
            <td colSpan={2} />
          </tr>
        </tbody>
        <tbody className="before:block before:h-1.5">
          {lines.map(({ id, name, level, tries, cells }) => (
            <tr key={id}>
              <th scope="row" className={side}>
                <span className="flex max-w-28 items-center gap-2 font-semibold text-sm sm:max-w-40">
                  <Peg child={id} className="size-6" />
                  <bdi className="truncate">{name}</bdi>
                </span>
              </th>
              {columns.map((pair, nth) => (
                <Square
                  key={pair}
                  mastery={cells[nth]?.mastery}
                  title={`${name}, ${pair}: ${detail(cells[nth])}`}
                />
              ))}
              <td className="font-bold text-sm">{Math.round(level * 100)}</td>
              <td className="text-muted text-sm">{tries}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
