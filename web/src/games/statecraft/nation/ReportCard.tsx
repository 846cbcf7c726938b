import { Binoculars, Headphones } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../../shell";
import { Flag } from "../art/Art";
import { reportTitle } from "../diplomacy/reports/titles";
import { date, people } from "../format";
import type { Message, Report } from "../generated";
import { describeForce } from "../panels/describe";
import { Ledger } from "../parts/figures";
import { buildingLevels, itemRow, nationName } from "../tables";
import { WeakPoints } from "./WeakPoints";

const cityLines = (report: Report): [string, string][] => [
  ["Population", people(report.population ?? 0)],
  ["Garrison", describeForce(report.garrison ?? {}) || "None"],
  [
    "Buildings",
    buildingLevels(report.buildings ?? {})
      .map(([kind, level]) => `${itemRow(kind).name} ${level}`)
      .join(", ") || "None",
  ],
  ["Making", report.making ? itemRow(report.making).name : "Nothing"],
];

const addressing = ({ sender, to }: Message) =>
  `${nationName(sender)} to ${to === sender ? "its general staff" : to === null ? "everyone" : nationName(to)}`;

const DIFFERS = "rounded bg-warn-soft px-1 text-warn";

/** A spy's report. Details that differ from the report `beside` are highlighted. */
export function ReportCard({
  report,
  beside,
  title,
  children,
}: {
  report: Report;
  beside?: Report;
  title?: string;
  /** Buttons that act on the report. */
  children?: ReactNode;
}) {
  const Icon = report.kind === "city" ? Binoculars : Headphones;
  return (
    <article className="flex min-w-0 flex-col gap-2 rounded-xl border bg-raised p-3 text-sm">
      <p className="flex flex-wrap items-center gap-x-1.5">
        <Icon aria-hidden className="size-4 text-muted" />
        <b>{title ?? reportTitle(report)}</b>
        <Flag nation={report.nation} className="h-3" />
        {report.forged && <Badge tone="warn">Your forgery</Badge>}
        {report.source !== undefined && <Badge tone="info">From {nationName(report.source)}</Badge>}
        {report.disproved && <Badge tone="bad">Proved false</Badge>}
        <span className="ml-auto text-muted text-xs">{date(report.at)}</span>
      </p>
      {report.kind === "city" ? (
        <Ledger
          lines={cityLines(report).map(([label, value], index) => [
            label,
            <span
              key={label}
              className={
                beside?.kind === "city" && cityLines(beside)[index]?.[1] !== value ? DIFFERS : ""
              }
            >
              {value}
            </span>,
          ])}
        />
      ) : (
        <>
          {report.messages?.length === 0 && (
            <p className="text-muted">The wires were silent: there were no private messages.</p>
          )}
          {report.messages?.map((message, index) => {
            const other = beside?.kind === "comms" ? beside.messages?.[index] : message;
            return (
              <p key={index} className="min-w-0 border-l-2 pl-2">
                <span className="block text-muted text-xs">
                  <span
                    className={other && addressing(other) === addressing(message) ? "" : DIFFERS}
                  >
                    {addressing(message)}
                  </span>{" "}
                  · {date(message.at)}
                </span>
                <bdi
                  className={`break-words font-mono text-[13px] ${other?.said === message.said ? "" : DIFFERS}`}
                >
                  {message.said}
                </bdi>
              </p>
            );
          })}
        </>
      )}
      {report.kind === "city" && !title && <WeakPoints report={report} />}
      {children}
    </article>
  );
}
