import { Binoculars, Headphones } from "lucide-react";
import { Flag } from "../art/Art";
import type { Message, Report } from "../generated";
import { describeForce } from "../panels/describe";
import { Ledger } from "../parts/figures";
import { buildingLevels, itemRow, nationName } from "../tables";
import { date, people } from "../words";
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

/** What differs from `beside` is marked. */
export function ReportCard({
  report,
  beside,
  title,
}: {
  report: Report;
  beside?: Report;
  title?: string;
}) {
  const Icon = report.kind === "city" ? Binoculars : Headphones;
  return (
    <article className="grid content-start gap-2 rounded-xl border bg-raised p-3 text-sm">
      <p className="flex flex-wrap items-center gap-x-1.5">
        <Icon aria-hidden className="size-4 text-muted" />
        <b>
          {title ??
            (report.kind === "city" ? `Report on ${report.name}` : `Intercepted in ${report.name}`)}
        </b>
        <Flag nation={report.nation} className="h-3" />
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
    </article>
  );
}
