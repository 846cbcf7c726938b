import { Binoculars, Coins, FilePen, Gavel, Send } from "lucide-react";
import { useState } from "react";
import { Button, Dialog, Empty, Notice, toast } from "../../../../shell";
import type { Report } from "../../generated";
import { ReportCard } from "../../nation/ReportCard";
import { disabledWithReason } from "../../parts/controls";
import { useMayAct, useOwn, useSession } from "../../session";
import { nationName } from "../../tables";
import { useUi } from "../../uiState";
import { AccuseDialog } from "../accusations/AccuseDialog";
import { chosenOrFirst, NationChoice } from "../controls";
import { initialTerm } from "../deals/draft";
import { talksWith } from "../pages";
import { rivalsOf } from "../relations";
import { ForgeryDialog, whyNotForge } from "./ForgeryDialog";
import { reportLabel } from "./titles";

const USES = [
  { use: "give", label: "Give", icon: Send },
  { use: "sell", label: "Sell", icon: Coins },
  { use: "accuse", label: "Use as evidence", icon: Gavel },
] as const;

export function Reports() {
  const mayAct = useMayAct();
  const reports = useOwn((view) => view.desk_scene.reports);
  const whyNot = useOwn(whyNotForge);
  const [forging, setForging] = useState(false);
  const [using, setUsing] = useState<{ use: (typeof USES)[number]["use"]; report: Report }>();
  const close = () => setUsing(undefined);
  return (
    <div className="grid gap-3">
      {mayAct && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p className="min-w-48 flex-1 text-muted text-sm">
            {whyNot ??
              "Give a report away, sell it, or make one up. To others, a forgery looks like any report."}
          </p>
          <Button
            variant="primary"
            icon={FilePen}
            className="aria-disabled:cursor-not-allowed! aria-disabled:opacity-50"
            {...disabledWithReason(whyNot, () => setForging(true))}
          >
            Forge a report
          </Button>
        </div>
      )}
      {reports.length === 0 && (
        <Empty icon={Binoculars}>
          You have no reports. Spies bring them, and other nations sell them.
        </Empty>
      )}
      <div className="grid gap-3 wide:grid-cols-2">
        {reports.toReversed().map((report) => (
          <ReportCard key={report.id} report={report}>
            {mayAct && (
              <div className="mt-auto flex flex-wrap gap-1.5 border-t pt-2">
                {USES.map(({ use, label, icon }) => (
                  <Button key={use} size="sm" icon={icon} onClick={() => setUsing({ use, report })}>
                    {label}
                  </Button>
                ))}
              </div>
            )}
          </ReportCard>
        ))}
      </div>
      {forging && <ForgeryDialog onClose={() => setForging(false)} />}
      {using?.use === "accuse" && <AccuseDialog evidence={using.report} onClose={close} />}
      {using && using.use !== "accuse" && (
        <GiveOrSellDialog report={using.report} selling={using.use === "sell"} onClose={close} />
      )}
    </div>
  );
}

/** Whether a nation can check a report against what it knows of itself. */
const concerns = (report: Report, nation: number) =>
  report.nation === nation || report.messages?.some(({ to }) => to === nation);

function GiveOrSellDialog(props: { report: Report; selling: boolean; onClose(): void }) {
  const { report, selling, onClose } = props;
  const session = useSession();
  const ui = useUi();
  const view = useOwn();
  const rivals = rivalsOf(view);
  const [chosen, choose] = useState(() =>
    rivals.find((nation) => !concerns(report, nation) && nation !== report.source),
  );
  const nation = chosenOrFirst(rivals, chosen);
  if (nation === undefined) return null;

  const give = async () => {
    if ((await session.call("pass_report", { nation, report_id: report.id })) === undefined) return;
    onClose();
    toast(`${nationName(nation)} has your report.`, "good");
  };
  const sell = () => {
    const draft = {
      give: { report_on: report.nation, report_id: report.id },
      ask: initialTerm({ view, partner: nation, side: "ask" }, "money"),
      treaty: null,
    };
    ui.set({
      ...talksWith(nation),
      drafts: { ...ui.store.getState().drafts, [nation]: draft },
    });
  };
  return (
    <Dialog
      title={selling ? "Sell this report" : "Give this report"}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" onClick={selling ? sell : give}>
            {selling ? "Name a price" : `Give it to ${nationName(nation)}`}
          </Button>
        </>
      }
    >
      <div className="grid gap-3 text-sm">
        <p>
          <b>{reportLabel(report)}.</b> You keep your copy. If it proves false, they will blame you.
        </p>
        <NationChoice label="To" nations={rivals} value={nation} onChange={choose} />
        {report.forged && concerns(report, nation) && (
          <Notice tone="warn">
            {nationName(nation)} is named in this forgery, and can check it at once.
          </Notice>
        )}
      </div>
    </Dialog>
  );
}
