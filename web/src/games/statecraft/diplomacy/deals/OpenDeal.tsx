/** A deal that waits for an answer, and the buttons that give one. */
import { Check, Handshake, Pencil, Undo2 } from "lucide-react";
import { Badge, Button, Notice, useTimeLeft } from "../../../../shell";
import { Flag } from "../../art/Art";
import { roughSpan } from "../../format";
import type { Deal, PlayerView, Terms } from "../../generated";
import { disabledWithReason } from "../../parts/controls";
import { useOwn, useSession } from "../../session";
import { nationName } from "../../tables";
import { PactWarning } from "../breachWarnings";
import { pastDealsWith } from "../relations";
import { reportsOn, whyNotPay } from "./draft";
import { FooterButton, FooterNote } from "./Footer";
import { Speech } from "./History";
import { PauseNotice } from "./PauseNotice";
import {
  isGood,
  onlyTreaty,
  summary,
  TermIcon,
  TREATIES,
  termNote,
  termsIn,
  termWords,
} from "./terms";

const termsOf = (deal: Deal, giver: number) => (deal.sender === giver ? deal.give : deal.ask);

export function OpenDeal({ deal, partner }: { deal: Deal; partner: number }) {
  const view = useOwn();
  const left = useTimeLeft(deal.expires);
  const theirs = deal.sender === partner;
  const countered = deal.round > 0 ? pastDealsWith(view, partner).at(-1)?.deal : undefined;
  return (
    <section aria-label="Open deal" className="grid gap-2.5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-display text-lg leading-tight">
          {theirs
            ? `${nationName(partner)}'s ${countered ? "counter-offer" : "offer"}`
            : `Waiting for ${nationName(partner)}'s answer`}
        </h3>
        <Badge>Lapses in {roughSpan(left)}</Badge>
      </div>
      {!theirs && <PauseNotice partner={partner} />}
      {deal.said && <Speech nation={deal.sender} said={deal.said} />}
      <div className="grid gap-2 wide:grid-cols-2">
        {[view.seat, partner].map((giver) => (
          <SideList
            key={giver}
            title={giver === partner ? "You get" : "You give"}
            giver={giver}
            terms={termsOf(deal, giver)}
            treaty={deal.treaty}
            before={countered && termsOf(countered, giver)}
          />
        ))}
      </div>
      {deal.treaty && (
        <Notice tone="good" icon={Handshake}>
          <b>{TREATIES[deal.treaty].name}.</b> {TREATIES[deal.treaty].meaning}
        </Notice>
      )}
      <PactWarning pact={termsOf(deal, view.seat).join_war} />
      {countered?.treaty && !deal.treaty && (
        <Notice tone="warn">It leaves out {TREATIES[countered.treaty].words}.</Notice>
      )}
      {!theirs && termsIn(deal.give).some(isGood) && (
        <p className="text-muted text-sm">What you give is set aside until they answer.</p>
      )}
    </section>
  );
}

/** A summary of the open deal, shown while its replacement is being drafted. */
export function Replaced({ deal, onShow }: { deal: Deal; onShow(): void }) {
  const own = useOwn((view) => view.seat === deal.sender);
  return (
    <div className="grid gap-2 rounded-xl bg-warn-soft p-2.5">
      <div className="flex items-center justify-between gap-2">
        <p className="text-sm leading-snug">
          <b>{own ? "You are changing your offer" : "You are countering their offer"}</b> of{" "}
          {summary(deal)}.
        </p>
        {!own && (
          <Button size="sm" className="shrink-0" onClick={onShow}>
            Back to it
          </Button>
        )}
      </div>
      {deal.said && <Speech nation={deal.sender} said={deal.said} />}
    </div>
  );
}

interface SideListProps {
  title: string;
  giver: number;
  terms: Terms;
  treaty: Deal["treaty"];
  /** The same side of the offer that this one counters. What differs is marked. */
  before?: Terms;
}

function SideList({ title, giver, terms, treaty, before }: SideListProps) {
  const own = useOwn((view) => view.seat === giver);
  const dropped = termsIn(before ?? {}).filter((term) => terms[term] === undefined);
  return (
    <section aria-label={title} className="grid content-start gap-2 rounded-xl bg-sunken p-2.5">
      <h4 className="flex items-center gap-2 font-display text-lg leading-none">
        <Flag nation={giver} className="h-4" />
        {title}
      </h4>
      {termsIn(terms).length === 0 && (
        <p className="py-2 text-muted text-sm">{onlyTreaty(treaty) ?? "Nothing"}</p>
      )}
      {termsIn(terms).map((term) => {
        const words = termWords(terms, term);
        const was = before?.[term] === undefined ? null : termWords(before, term);
        return (
          <div
            key={term}
            className="flex min-h-11 items-center gap-2 rounded-lg border bg-raised px-2 py-1.5"
          >
            <TermIcon term={term} />
            <p className="min-w-0 flex-1 leading-tight">
              <b className="block first-letter:uppercase">{words}</b>
              <span className="block text-muted text-xs leading-tight">
                {termNote(terms, term, own)}
              </span>
            </p>
            {before && was !== words && (
              <Badge tone="warn">
                {was === null ? "New" : isGood(term) ? `Was ${was}` : "Changed"}
              </Badge>
            )}
          </div>
        );
      })}
      {dropped.map((term) => (
        <p key={term} className="text-muted text-sm">
          Left out: {termWords(before ?? {}, term)}
        </p>
      ))}
    </section>
  );
}

export function whyNotAccept(view: PlayerView, { sender, ask }: Deal): string | null {
  if (ask.report_on !== undefined && reportsOn(view, ask.report_on).length === 0)
    return `You have no report on ${nationName(ask.report_on)}. Counter without one, or forge one.`;
  return whyNotPay(view, sender, ask);
}

interface AnswerBarProps {
  deal: Deal;
  /** The report that goes with an acceptance, if one is asked for. */
  reportId?: number;
  onEdit(): void;
}

export function AnswerBar({ deal, reportId, onEdit }: AnswerBarProps) {
  const session = useSession();
  const own = useOwn((view) => view.seat === deal.sender);
  const whyNot = useOwn((view) => whyNotAccept(view, deal));
  const answer = (accept: boolean) =>
    session.call("answer_deal", { deal_id: deal.id, accept, report_id: reportId });
  if (own) {
    // Aligned left, so that a quick counter-offer's Accept button can't appear under the finger.
    return (
      <>
        <Button icon={Undo2} onClick={() => answer(false)}>
          Withdraw
        </Button>
        <Button icon={Pencil} className="mr-auto" onClick={onEdit}>
          Change
        </Button>
      </>
    );
  }
  return (
    <>
      <FooterNote warning={whyNot}>{`They offer ${summary(deal)}.`}</FooterNote>
      <FooterButton onClick={() => answer(false)}>Decline</FooterButton>
      <FooterButton onClick={onEdit}>Counter</FooterButton>
      <FooterButton
        variant="primary"
        icon={Check}
        {...disabledWithReason(whyNot, () => answer(true))}
      >
        Accept
      </FooterButton>
    </>
  );
}
