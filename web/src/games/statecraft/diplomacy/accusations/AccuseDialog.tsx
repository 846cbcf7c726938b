import { Gavel } from "lucide-react";
import { useState } from "react";
import { Button, Dialog, Notice, Segmented } from "../../../../shell";
import type { Accusation, PlayerView, Report } from "../../generated";
import { useOwn, useSession } from "../../session";
import { entries, nationName } from "../../tables";
import { useUi } from "../../uiState";
import { chosenOrFirst, NationChoice } from "../controls";
import { diplomacyAt } from "../pages";
import { Conduct } from "../Record";
import { closingDay, isOpen, living, relationsOf, rivalsOf } from "../relations";
import { ReportPicker } from "../reports/ReportPicker";
import { chargeWords } from "./charges";

const CHARGES: Record<Accusation["charge"], string> = {
  sabotage: "Sabotage",
  forgery: "Forgery",
  broken_promise: "A broken promise",
};

/** The rival that was last blamed for a sabotage against you. */
function lastBlamed(view: PlayerView): number | undefined {
  const blamedAt = (nation: number) => relationsOf(view).conduct[nation]?.sabotage?.at ?? -1;
  return rivalsOf(view)
    .filter((nation) => blamedAt(nation) >= 0)
    .toSorted((a, b) => blamedAt(b) - blamedAt(a))[0];
}

export function AccuseDialog({ evidence, onClose }: { evidence?: Report; onClose(): void }) {
  const session = useSession();
  const ui = useUi();
  const view = useOwn();
  const [suspect, setSuspect] = useState(
    (evidence?.disproved ? evidence.source : evidence?.nation) ?? lastBlamed(view),
  );
  const [charge, setCharge] = useState<Accusation["charge"]>(
    evidence?.disproved ? "forgery" : "sabotage",
  );
  const [wronged, setWronged] = useState(view.seat);
  const [reportId, setReportId] = useState(evidence?.id);
  const nation = chosenOrFirst(rivalsOf(view), suspect);
  if (nation === undefined) return null;

  const victims = living(view).filter((each) => each !== nation);
  const victim = victims.includes(wronged) ? wronged : view.seat;
  const { reports } = view.desk_scene;
  const shown = reports.find(({ id }) => id === reportId);
  const earlier = relationsOf(view).accusations.find(
    (made) => made.accuser === view.seat && made.accused === nation && isOpen(view, made),
  );
  const accuse = async () => {
    const done = await session.call("accuse", { nation, charge, victim, report_id: shown?.id });
    if (done === undefined) return;
    onClose();
    ui.set(diplomacyAt("accusations"));
  };

  return (
    <Dialog
      title="Accuse a nation"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="danger" icon={Gavel} disabled={earlier !== undefined} onClick={accuse}>
            Accuse {nationName(nation)}
          </Button>
        </>
      }
    >
      <div className="grid gap-3">
        <NationChoice label="Whom" nations={rivalsOf(view)} value={nation} onChange={setSuspect} />
        <Conduct nation={nation} />
        {earlier && (
          <Notice tone="warn">
            You can accuse {nationName(nation)} again on day {closingDay(earlier)}.
          </Notice>
        )}
        <Segmented
          label="Of"
          value={charge}
          onChange={setCharge}
          options={entries(CHARGES).map(([value, label]) => ({ value, label }))}
        />
        <NationChoice label="Victim" nations={victims} value={victim} onChange={setWronged} />
        {reports.length > 0 && (
          <ReportPicker
            preview
            label="Evidence"
            none="None, only your word"
            reports={reports.toReversed()}
            value={reportId}
            onChange={(report) => setReportId(report?.id)}
          />
        )}
        <p className="text-sm">
          Every nation will hear you accuse <b>{nationName(nation)}</b> of{" "}
          <b>{chargeWords({ charge, victim })}</b>
          {shown && ", and will read the report"}. Nobody is told who is right.
        </p>
      </div>
    </Dialog>
  );
}
