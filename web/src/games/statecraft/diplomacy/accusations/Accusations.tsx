import { Gavel, ShieldQuestionMark } from "lucide-react";
import { useState } from "react";
import { Badge, Button, Empty } from "../../../../shell";
import { dayOf } from "../../format";
import type { Accusation, Report } from "../../generated";
import { ReportCard } from "../../nation/ReportCard";
import { NationName } from "../../parts/figures";
import { useMayAct, useOwn } from "../../session";
import { nationName } from "../../tables";
import { closingDay, isOpen, needsDenial, relationsOf } from "../relations";
import { AccuseDialog } from "./AccuseDialog";
import { chargeWords } from "./charges";
import { DenyDialog } from "./DenyDialog";

export function Accusations() {
  const mayAct = useMayAct();
  const view = useOwn();
  const [accusing, setAccusing] = useState(false);
  const charges = relationsOf(view)
    .accusations.toReversed()
    .toSorted((a, b) => Number(needsDenial(view, b)) - Number(needsDenial(view, a)));
  return (
    <div className="grid gap-3">
      {mayAct && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p className="min-w-48 flex-1 text-muted text-sm">
            A charge is public, and need not be true. It lowers other peoples' opinion of the
            accused, and more so with evidence.
          </p>
          <Button icon={Gavel} onClick={() => setAccusing(true)}>
            Accuse a nation
          </Button>
        </div>
      )}
      {charges.length === 0 && <Empty icon={Gavel}>Nobody has been accused of anything.</Empty>}
      <ol className="grid gap-2">
        {charges.map((charge) => (
          <Dispute key={charge.id} charge={charge} />
        ))}
      </ol>
      {accusing && <AccuseDialog onClose={() => setAccusing(false)} />}
    </div>
  );
}

function Dispute({ charge }: { charge: Accusation }) {
  const { accuser, accused, at, evidence, denial, guilty } = charge;
  const mayAct = useMayAct();
  const open = useOwn((view) => isOpen(view, charge));
  const urgent = useOwn((view) => needsDenial(view, charge));
  const mayAdd = useOwn(
    ({ seat, desk_scene: { reports } }) =>
      accused === seat && open && denial?.evidence === null && reports.length > 0,
  );
  const [denying, setDenying] = useState(false);
  return (
    <li
      aria-label={`${nationName(accuser)} against ${nationName(accused)}`}
      className={`grid gap-x-4 gap-y-2 rounded-xl border p-3 text-sm wide:grid-cols-2 ${urgent ? "border-lamp bg-warn-soft" : "bg-sunken"}`}
    >
      <div className="grid min-w-0 content-start gap-2">
        <p>
          <span className="block text-muted text-xs">Day {dayOf(at)}</span>
          <NationName nation={accuser} /> accuses <NationName nation={accused} /> of{" "}
          {chargeWords(charge)}
          {evidence ? ", and shows this:" : ", with no evidence."}
        </p>
        <Evidence report={evidence} />
      </div>
      <div className="grid min-w-0 content-start gap-2 narrow:border-t narrow:pt-2 wide:border-l wide:pl-4">
        {denial ? (
          <p>
            <span className="block text-muted text-xs">Day {dayOf(denial.at)}</span>
            <NationName nation={accused} /> denies it
            {denial.evidence ? ", and shows this:" : ", with no evidence."}
          </p>
        ) : (
          <p className="text-muted">
            {open
              ? `Not denied yet. The last day for that is day ${closingDay(charge) - 1}.`
              : "Never denied."}
          </p>
        )}
        <Evidence report={denial?.evidence} />
        <div className="flex flex-wrap items-center gap-2 empty:hidden">
          {mayAct && (urgent || mayAdd) && (
            <Button
              size="sm"
              variant={urgent ? "primary" : "secondary"}
              icon={ShieldQuestionMark}
              onClick={() => setDenying(true)}
            >
              {urgent ? "Deny" : "Add evidence"}
            </Button>
          )}
          {guilty !== undefined && (
            <Badge tone={guilty ? "bad" : "good"}>
              Only you know: you {guilty ? "did it" : "are innocent"}
            </Badge>
          )}
        </div>
      </div>
      {denying && <DenyDialog charge={charge} onClose={() => setDenying(false)} />}
    </li>
  );
}

function Evidence({ report }: { report?: Report | null }) {
  return report && <ReportCard report={report} />;
}
