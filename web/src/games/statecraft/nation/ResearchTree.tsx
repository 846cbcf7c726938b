import { Check } from "lucide-react";
import { type CSSProperties, useState } from "react";
import { counted } from "../../../shell";
import { Emblem } from "../art/Art";
import type { SymbolName } from "../art/symbols";
import { amount, whole } from "../format";
import type { TechnologyView } from "../generated";
import { Meter } from "../parts/figures";
import { ItemIcon } from "../parts/items";
import { useMayAct, useOwn, useSession } from "../session";
import { entries, type Technology, tables } from "../tables";

interface Place {
  column: number;
  row: number;
}

const depth = (id: Technology): number =>
  Math.max(-1, ...tables.technologies[id].needs.map(depth)) + 1;

/** Puts each technology to the right of its prerequisites, and near their mean row. */
function layOut(): Map<Technology, Place> {
  const places = new Map<Technology, Place>();
  const wanted = (id: Technology) =>
    tables.technologies[id].needs.reduce(
      (sum, need, _, all) => sum + (places.get(need)?.row ?? 0) / all.length,
      0,
    );
  const ids = entries(tables.technologies).map(([id]) => id);
  const columns = [...new Set(ids.map(depth))]
    .sort()
    .map((column) => ids.filter((id) => depth(id) === column));
  const rows = Math.max(...columns.map(({ length }) => length));
  for (const [column, members] of columns.entries()) {
    let row = -1;
    for (const [index, id] of members.toSorted((a, b) => wanted(a) - wanted(b)).entries()) {
      row = Math.min(Math.max(row + 1, Math.round(wanted(id))), rows - members.length + index);
      places.set(id, { column, row });
    }
  }
  return places;
}

const lineage = (id: Technology): Technology[] => [
  id,
  ...tables.technologies[id].needs.flatMap(lineage),
];

const PLACES = layOut();
const COLUMNS = Math.max(...[...PLACES.values()].map(({ column }) => column)) + 1;
const ROWS = Math.max(...[...PLACES.values()].map(({ row }) => row)) + 1;
/** The share of a cell's width that is left on each side of its card, for the lines. */
const GUTTER = 0.07;

/** A line that skips a column runs between its cards, or it would seem to end at one. */
function link(from: Place, to: Place): string {
  const bend = (x: number, y0: number, y1: number) =>
    `C${x + GUTTER / 2} ${y0} ${x - GUTTER / 2} ${y1} ${x + GUTTER} ${y1}`;
  const [x0, y0, y1] = [from.column + 1, from.row + 0.5, to.row + 0.5];
  const start = `M${x0 - GUTTER} ${y0}`;
  if (x0 === to.column) return start + bend(x0, y0, y1);
  const lane = from.row + (to.row > from.row ? 1 : 0);
  return `${start}${bend(x0, y0, lane)}H${to.column - GUTTER}${bend(to.column, lane, y1)}`;
}

export function ResearchTree() {
  const mayAct = useMayAct();
  const research = useOwn((view) => view.research);
  const technologies = useOwn((view) => view.desk_scene.technologies);
  const current = research.current && tables.technologies[research.current];
  const [pointed, point] = useState<Technology | null>(null);
  const traced = pointed ? lineage(pointed) : [];
  const known = (id: Technology) =>
    technologies.some((each) => each.id === id && each.status === "known");
  return (
    <div className="grid gap-2">
      <p className="flex flex-wrap items-center gap-x-2 text-sm">
        <Emblem name="science" className="size-5" />
        <b>
          {current
            ? `${current.name}: ${whole(research.science)} of ${whole(current.cost)}`
            : `${whole(research.science)} science saved`}
        </b>
        <span className="text-muted">
          {amount(research.per_day)} a day.
          {mayAct && " Choose any technology: what it needs is researched first."}
        </span>
      </p>
      <div
        style={{ "--columns": COLUMNS, "--rows": ROWS } as CSSProperties}
        className="relative grid gap-1.5 sm:grid-cols-2 lg:-mx-3 lg:grid-cols-[repeat(var(--columns),minmax(0,1fr))] lg:grid-rows-[repeat(var(--rows),1fr)] lg:gap-0"
      >
        <svg
          aria-hidden="true"
          viewBox={`0 0 ${COLUMNS} ${ROWS}`}
          preserveAspectRatio="none"
          className="absolute inset-0 size-full max-lg:hidden"
        >
          {[...PLACES].flatMap(([id, to]) =>
            tables.technologies[id].needs.map((need) => {
              const from = PLACES.get(need) ?? to;

              return (
                <path
                  key={`${need} ${id}`}
                  d={link(from, to)}
                  vectorEffect="non-scaling-stroke"
                  className={`fill-none ${traced.includes(id) ? "stroke-3 stroke-ink" : known(need) ? "stroke-2 stroke-good/70" : "stroke-2 stroke-edge/35"}`}
                />
              );
            }),
          )}
        </svg>
        {[...PLACES].map(([id, { column, row }]) => {
          const technology = technologies.find((each) => each.id === id);
          return (
            technology && (
              <div
                key={id}
                style={
                  {
                    "--column": column + 1,
                    "--row": row + 1,
                    "--gutter": `${GUTTER * 100}%`,
                  } as CSSProperties
                }
                className={`relative grid lg:col-start-(--column) lg:row-start-(--row) lg:px-(--gutter) lg:py-1 ${technology.status === "known" ? "max-lg:order-1" : ""}`}
              >
                <TechnologyCard technology={technology} science={research.science} point={point} />
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}

const LOOKS: Record<TechnologyView["status"], string> = {
  known: "border-good/50 bg-good-soft",
  researching: "border-lamp bg-warn-soft ring-2 ring-lamp",
  queued: "border-lamp border-dashed bg-warn-soft",
  available: "border-edge bg-raised enabled:hover:border-ink",
  locked: "bg-sunken enabled:hover:border-ink",
};
/** Icons for the technologies that unlock no unit or building. */
const EMBLEMS: Partial<Record<Technology, SymbolName>> = {
  agriculture: "wheat",
  banking: "money",
  medicine: "people",
  automation: "hightech",
  counter_intelligence: "shield",
};

function TechnologyCard({
  technology: { id, status, days },
  science,
  point,
}: {
  technology: TechnologyView;
  science: number;
  point(id: Technology | null): void;
}) {
  const session = useSession();
  const mayAct = useMayAct();
  const seat = useOwn((view) => view.seat);
  const { name, text, cost, needs } = tables.technologies[id];
  const unlocked = [...entries(tables.units), ...entries(tables.buildings)].find(
    ([, row]) => row.needs === id,
  )?.[0];
  return (
    <button
      type="button"
      disabled={!mayAct || status === "known"}
      onPointerEnter={() => point(id)}
      onPointerLeave={() => point(null)}
      onFocus={() => point(id)}
      onBlur={() => point(null)}
      aria-pressed={status === "researching" || status === "queued"}
      onClick={() => session.call("research", { technology: id })}
      className={`grid grid-rows-[auto_1fr_auto] gap-0.5 rounded-xl border px-2 py-1.5 text-left text-xs leading-tight ${LOOKS[status]}`}
    >
      <span className="flex items-center gap-1.5">
        {unlocked ? (
          <ItemIcon item={unlocked} nation={seat} className="-my-1 size-9" />
        ) : (
          <Emblem name={EMBLEMS[id] ?? "science"} className="mx-1 size-7" />
        )}
        <b className="text-sm leading-tight">{name}</b>
      </span>
      <span className="text-muted lg:text-[11px]">
        {text}
        {status === "locked" && (
          <span className="lg:sr-only">
            {" "}
            Needs {needs.map((need) => tables.technologies[need].name).join(" and ")}.
          </span>
        )}
      </span>
      <span className="flex items-center gap-1 font-semibold tabular-nums">
        {status === "known" ? (
          <span className="flex items-center gap-1 text-good">
            <Check aria-hidden className="size-3.5" /> Known
          </span>
        ) : (
          <>
            <Emblem name="science" className="size-3.5" />
            {whole(cost)}
            {status === "researching" && <Meter share={science / cost} className="h-1.5 flex-1" />}
            {days !== null && (
              <span className="ml-auto text-muted">
                {days > 0 ? counted(days, "day") : "At once"}
              </span>
            )}
          </>
        )}
      </span>
    </button>
  );
}
