import { VenetianMask } from "lucide-react";
import { useState } from "react";
import { Badge, Empty } from "../../../shell";
import { nationColour } from "../art/flags";
import { KIND_ICONS } from "../feed/kinds";
import { date } from "../format";
import type { Report, Secret } from "../generated";
import { ReportCard } from "../nation/ReportCard";
import { nationName } from "../tables";

const FALSEHOODS: Partial<Record<Secret["kind"], string>> = {
  forgery: "Forgery",
  report_passed: "False report",
  exposed: "Found out",
  accusation: "Lie",
  denial: "Lie",
};

interface Visiting {
  /** Shows a tile on the map. It is omitted where there is no map. */
  onVisit?(tile: number): void;
}

export function Timeline({ secrets, onVisit }: { secrets: readonly Secret[] } & Visiting) {
  if (secrets.length === 0)
    return <Empty icon={VenetianMask}>Nothing of the kind has happened.</Empty>;
  return (
    <ol className="@container grid">
      {secrets.map((secret, index) => (
        <Entry key={index} secret={secret} onVisit={onVisit} />
      ))}
    </ol>
  );
}

function Entry({ secret, onVisit }: { secret: Secret } & Visiting) {
  const { at, kind, text, actor, tile, report, truth } = secret;
  const Icon = KIND_ICONS[kind];
  return (
    <li className="group relative flex min-w-0 gap-2.5 pb-3 text-sm">
      <span className="absolute inset-y-0 left-3.5 w-px bg-line group-last:hidden" />
      <span
        style={{ borderColor: nationColour(actor) }}
        className="relative grid size-7 shrink-0 place-items-center rounded-full border-[2.5px] bg-raised"
      >
        <Icon aria-hidden className="size-3.5" />
      </span>
      <div className="grid min-w-0 flex-1 gap-1 leading-snug">
        <p className="flex flex-wrap items-center gap-1.5 text-muted text-xs">
          {date(at)}
          {kind === "sabotage" && <Blame secret={secret} />}
          <Verdict secret={secret} />
          {truth && <Badge tone="warn">{kind === "spy_comms" ? "Garbled" : "False report"}</Badge>}
        </p>
        {onVisit && tile !== null ? (
          <button type="button" className="text-left hover:underline" onClick={() => onVisit(tile)}>
            {text}
          </button>
        ) : (
          <p>{text}</p>
        )}
        {report && truth && (
          <div className="grid @lg:grid-cols-2 gap-2">
            <ReportCard title={`What ${nationName(actor)} read`} report={report} beside={truth} />
            <ReportCard title="The truth" report={truth} beside={report} />
          </div>
        )}
        {report && !truth && kind === "forgery" && <ReportCard report={report} />}
        {report && !truth && kind !== "forgery" && <FoldedReport report={report} />}
      </div>
    </li>
  );
}

/** A long match has hundreds of reports, so each is drawn only once it is asked for. */
function FoldedReport({ report }: { report: Report }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="w-fit py-1 font-semibold text-muted text-xs">Read the report</summary>
      {open && <ReportCard report={report} />}
    </details>
  );
}

function Verdict({ secret: { kind, lie, framed, suspect } }: { secret: Secret }) {
  if (kind === "promise") return <Badge tone="good">Promise kept</Badge>;
  if (kind === "breach") return <Badge tone="bad">Promise broken</Badge>;
  if (kind === "believed") return <Badge tone="bad">Believed</Badge>;
  if (framed !== null && framed !== suspect) return <Badge tone="warn">Failed frame-up</Badge>;
  const label = lie && FALSEHOODS[kind];
  return label && <Badge tone="warn">{label}</Badge>;
}

function Blame({ secret: { actor, suspect } }: { secret: Secret }) {
  if (suspect === null) return <Badge>Unsolved</Badge>;
  return suspect === actor ? (
    <Badge tone="info">Caught</Badge>
  ) : (
    <Badge tone="bad">{nationName(suspect)} was framed</Badge>
  );
}
