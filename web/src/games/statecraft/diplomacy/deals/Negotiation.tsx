import { ArrowLeft } from "lucide-react";
import { useLayoutEffect, useRef, useState } from "react";
import { Dialog, IconButton } from "../../../../shell";
import { Flag } from "../../art/Art";
import { OfferButtons } from "../../feed/News";
import { dayOf } from "../../format";
import { Section } from "../../parts/figures";
import { useMayAct, useOwn } from "../../session";
import { nationName } from "../../tables";
import { useUi, useUiState } from "../../uiState";
import { Conduct, Promises } from "../Record";
import { RelationBadge } from "../RelationBadge";
import { dealWith, pastDealsWith, promisesWith } from "../relations";
import { ReportPicker } from "../reports/ReportPicker";
import { Composer, SendBar } from "./Composer";
import { type Draft, draftFrom, EMPTY, reportsOn, withoutStaleTerms } from "./draft";
import { History, LastAnswer } from "./History";
import { AnswerBar, OpenDeal, Replaced } from "./OpenDeal";
import { TREATIES } from "./terms";

/** An answer stays at the top of the page for this many days. */
const FRESH_DAYS = 5;

/** One nation's page: the open or drafted deal, beside that nation's history. */
export function Negotiation({ partner, onClose }: { partner: number; onClose(): void }) {
  const ui = useUi();
  const view = useOwn();
  const mayDeal = useMayAct() && view.nations[partner]?.alive === true;
  const stored = useUiState((state) => state.drafts[partner]);
  const dealt = useUiState((state) => state.dealtReports[partner]);
  const [reportId, setReportId] = useState<number>();
  const top = useRef<HTMLDivElement>(null);

  const deal = dealWith(view, partner);
  const past = pastDealsWith(view, partner);
  const freeTreaty = view.offers?.find(({ sender }) => sender === partner);
  const last = past.at(-1);
  const composing = mayDeal && (stored !== undefined || !deal);
  const fitting = deal?.sender === partner ? reportsOn(view, deal.ask.report_on) : [];
  // A counter-offer names only a report's subject, so preselect the report that we offered.
  const offered =
    deal?.round && last ? draftFrom(view, last.deal, dealt).give.report_id : undefined;
  const supplied = fitting.find(({ id }) => id === (reportId ?? offered)) ?? fitting[0];
  const setDraft = (draft: Draft | undefined) =>
    ui.set({ drafts: { ...ui.store.getState().drafts, [partner]: draft } });
  const editor = {
    partner,
    draft: withoutStaleTerms(view, partner, stored ?? EMPTY),
    onChange: setDraft,
  };

  // An answer comes at the top, which on a phone may have been scrolled out of sight.
  const stage = stored ? null : `${deal?.id} ${last?.deal.id}`;
  useLayoutEffect(() => {
    if (stage) top.current?.scrollIntoView({ block: "nearest" });
  }, [stage]);

  return (
    <Dialog
      width="lg"
      onClose={onClose}
      title={
        <span className="-my-1.5 -ml-2.5 flex items-center gap-2.5">
          <IconButton icon={ArrowLeft} label="Back" onClick={() => ui.set({ partner: null })} />
          <Flag nation={partner} className="h-5" />
          {nationName(partner)}
          <span className="flex font-sans">
            <RelationBadge nation={partner} />
          </span>
        </span>
      }
      footer={
        composing ? (
          <SendBar {...editor} />
        ) : (
          mayDeal &&
          deal && (
            <AnswerBar
              deal={deal}
              reportId={supplied?.id}
              onEdit={() => setDraft(draftFrom(view, deal, supplied?.id ?? dealt))}
            />
          )
        )
      }
    >
      <div className="-mx-1.5 grid min-h-[calc(100dvh-12rem)] content-start gap-5 lg:-mb-5 lg:h-[min(34rem,100dvh-11rem)] lg:min-h-0 lg:grid-cols-[1fr_16.5rem] lg:grid-rows-1 lg:gap-3">
        <div className="relative grid min-w-0 content-start gap-3 lg:overflow-y-auto lg:px-1.5 lg:pb-4">
          <span ref={top} className="absolute top-0" />
          {mayDeal && freeTreaty && (
            <div className="flex flex-wrap items-center justify-between gap-2 rounded-xl bg-warn-soft p-2.5 text-sm">
              <b>
                {nationName(partner)} offers {TREATIES[freeTreaty.treaty].words}, and asks nothing
                for it.
              </b>
              <span className="flex gap-1.5">
                <OfferButtons offer={freeTreaty} />
              </span>
            </div>
          )}
          {!deal && last && view.day - dayOf(last.at) <= FRESH_DAYS && (
            <LastAnswer
              past={last}
              onRetry={mayDeal ? () => setDraft(draftFrom(view, last.deal, dealt)) : undefined}
            />
          )}
          {deal && composing && <Replaced deal={deal} onShow={() => setDraft(undefined)} />}
          {composing && <Composer {...editor} />}
          {deal && !composing && <OpenDeal deal={deal} partner={partner} />}
          {supplied && mayDeal && !composing && (
            <ReportPicker
              preview
              label="The report that you give"
              reports={fitting}
              value={supplied.id}
              onChange={(report) => setReportId(report?.id)}
            />
          )}
          {!deal && !composing && <p className="text-muted text-sm">No deal is open.</p>}
        </div>
        <div
          tabIndex={0}
          className="grid min-w-0 content-start gap-4 -outline-offset-2 max-lg:border-t max-lg:pt-4 lg:overflow-y-auto lg:border-l lg:pr-1.5 lg:pb-4 lg:pl-4"
        >
          {promisesWith(view, partner).length > 0 && (
            <Section title="Promises">
              <Promises nation={partner} />
            </Section>
          )}
          <Section title="What you have seen">
            <Conduct dated nation={partner} />
          </Section>
          <Section title="Past deals">
            <History deals={past} />
          </Section>
        </div>
      </div>
    </Dialog>
  );
}
