/** How earlier deals ended, and what was said about them. */
import { Badge, Button, type Tone } from "../../../../shell";
import { Flag } from "../../art/Art";
import { dayOf } from "../../format";
import type { PastDeal } from "../../generated";
import { useSeat } from "../../session";
import { nationName } from "../../tables";
import { summary } from "./terms";

const STATUSES: Record<PastDeal["status"], { label: string; tone: Tone }> = {
  accepted: { label: "Accepted", tone: "good" },
  declined: { label: "Declined", tone: "bad" },
  countered: { label: "Countered", tone: "warn" },
  withdrawn: { label: "Withdrawn", tone: "neutral" },
  lapsed: { label: "Lapsed", tone: "neutral" },
};

const answerer = ({ deal, status }: PastDeal) => (status === "withdrawn" ? deal.sender : deal.to);

export function Speech({ nation, said }: { nation: number; said: string }) {
  return (
    <blockquote className="flex items-start gap-2">
      <Flag nation={nation} className="mt-1.5 h-4" />
      <span className="sr-only">{nationName(nation)} says:</span>
      <bdi className="wrap-anywhere min-w-0 rounded-xl rounded-tl-sm border bg-raised px-3 py-1.5 leading-snug">
        {said}
      </bdi>
    </blockquote>
  );
}

function Offered({ past: { deal } }: { past: PastDeal }) {
  const own = useSeat() === deal.sender;
  return `${own ? "You" : nationName(deal.sender)} offered ${summary(deal)}.`;
}

/** The latest answer. A deal that was not accepted can be reopened as a draft. */
export function LastAnswer({ past, onRetry }: { past: PastDeal; onRetry?(): void }) {
  const { label, tone } = STATUSES[past.status];
  const agreed = past.status === "accepted";
  return (
    <section
      aria-label="Last answer"
      aria-live="polite"
      className={`grid gap-2 rounded-xl p-2.5 ${agreed ? "bg-good-soft" : tone === "bad" ? "bg-bad-soft" : "bg-sunken"}`}
    >
      <div className="flex items-center justify-between gap-2">
        <p className="text-sm leading-snug">
          <b>{agreed ? "It's a deal" : label}.</b> <Offered past={past} />
        </p>
        {!agreed && onRetry && (
          <Button size="sm" className="shrink-0" onClick={onRetry}>
            Rework it
          </Button>
        )}
      </div>
      {past.said && <Speech nation={answerer(past)} said={past.said} />}
    </section>
  );
}

export function History({ deals }: { deals: readonly PastDeal[] }) {
  if (deals.length === 0) return <p className="text-muted text-sm">None yet.</p>;
  return (
    <ol aria-label="Past deals" className="grid gap-2.5 text-sm leading-snug">
      {deals.toReversed().map((past) => (
        <li key={past.deal.id} className="grid gap-0.5">
          <p className="flex items-center justify-between gap-2 text-muted text-xs">
            <Badge tone={STATUSES[past.status].tone}>{STATUSES[past.status].label}</Badge>
            Day {dayOf(past.at)}
          </p>
          <p>
            <Offered past={past} />
          </p>
          <Quote nation={past.deal.sender} said={past.deal.said} />
          <Quote nation={answerer(past)} said={past.said} />
        </li>
      ))}
    </ol>
  );
}

function Quote({ nation, said }: { nation: number; said?: string }) {
  return (
    said && (
      <p className="wrap-anywhere text-muted">
        {nationName(nation)}: “<bdi>{said}</bdi>”
      </p>
    )
  );
}
