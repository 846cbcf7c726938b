import { t } from "@lingui/core/macro";
import { ChartLine, Printer } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Empty, formatNumber, Loading, Notice, Section } from "../../../../../shell";
import { ChildIcon } from "../../ChildIcon";
import { byName } from "../../protocol";
import { NewTabLink } from "../NewTabLink";
import { useTeaching } from "../teaching";
import { useReport, type Week } from "./report";
import { dayOf, FluentLine, WeekPlot } from "./WeekPlot";
import { mondays, weekly } from "./weeks";

export function Progress() {
  const { children } = useTeaching().group;
  const { report, error } = useReport();
  const [chosenId, setChosenId] = useState<number>();
  const plot = useRef<HTMLDivElement>(null);
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!report) return <Loading />;

  const rows = [...report.rows.values()];
  const weeks = mondays(rows);
  if (weeks.length === 0)
    return (
      <div className="card">
        <Empty icon={ChartLine}>{t`The plot begins with the next race or practice.`}</Empty>
      </div>
    );
  const everybody = weekly(rows, weeks);
  const lines = byName(children).flatMap((child) => {
    const row = report.rows.get(child.id);
    return row ? [{ child, weeks: weekly([row], weeks) }] : [];
  });
  const top = Math.max(1, ...lines.flatMap((line) => line.weeks.map((week) => week.fluent)));
  const chosen = lines.find(({ child }) => child.id === chosenId);
  const fluentLabel = chosen ? t`Fluent facts` : t`Fluent facts, on average for each child`;
  const choose = (id?: number) => {
    setChosenId(id);
    plot.current?.scrollIntoView({ block: "nearest" });
  };
  const print = (
    <NewTabLink to={chosen ? `worksheets?child=${chosen.child.id}` : "worksheets"} icon={Printer}>
      {chosen ? t`Worksheet` : t`Worksheets`}
    </NewTabLink>
  );
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <div ref={plot}>
        <Section title={chosen?.child.name ?? t`Whole class`} aside={print}>
          <WeekPlot weeks={chosen?.weeks ?? everybody} fluentLabel={fluentLabel} />
          <p className="mt-2 text-muted text-sm">
            {t`A fact is fluent while the child's recent answers to it are right, in about three seconds.`}
          </p>
          <Figures weeks={chosen?.weeks ?? everybody} />
        </Section>
      </div>
      <ul aria-label={t`Children`} className="card max-h-[38rem] overflow-y-auto p-2">
        <Line weeks={everybody} top={top} chosen={!chosen} onChoose={() => choose()}>
          {t`Whole class`}
        </Line>
        {lines.map(({ child, weeks }) => (
          <Line
            key={child.id}
            weeks={weeks}
            top={top}
            chosen={child.id === chosenId}
            onChoose={() => choose(child.id)}
          >
            <ChildIcon child={child.id} className="size-7" />
            <bdi className="truncate">{child.name}</bdi>
          </Line>
        ))}
      </ul>
    </div>
  );
}

interface LineProps {
  weeks: Week[];
  top: number;
  chosen: boolean;
  onChoose(): void;
  children: ReactNode;
}

function Line({ weeks, top, chosen, onChoose, children }: LineProps) {
  return (
    <li>
      <button
        type="button"
        aria-pressed={chosen}
        onClick={onChoose}
        className="flex h-11 w-full items-center gap-3 rounded-lg px-2 hover:bg-ink/5 aria-pressed:bg-info-soft"
      >
        <span className="flex min-w-0 flex-1 items-center gap-2 font-semibold">{children}</span>
        <span className="relative h-7 w-12 sm:w-24 shrink-0">
          <FluentLine weeks={weeks} top={top} />
        </span>
        <span className="w-10 text-end text-sm tabular-nums">
          {formatNumber(weeks.at(-1)?.fluent ?? 0)}
        </span>
      </button>
    </li>
  );
}

function Figures({ weeks }: { weeks: Week[] }) {
  const headings = [
    t`Week of`,
    t`Answers`,
    t({ message: "Right", context: "answers" }),
    t`Fluent facts`,
  ];
  return (
    <details className="mt-3">
      <summary className="font-semibold text-sm">{t`The same as a table`}</summary>
      <table className="mt-2 w-full text-center text-sm tabular-nums">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week.monday} className="border-t">
              <th scope="row" className="py-1 font-normal">
                {dayOf(week)}
              </th>
              <td>{formatNumber(week.tries)}</td>
              <td>{formatNumber(week.right)}</td>
              <td>{formatNumber(week.fluent)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
