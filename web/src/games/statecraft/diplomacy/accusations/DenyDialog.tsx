import { useState } from "react";
import { Button, Dialog, Notice } from "../../../../shell";
import type { Accusation } from "../../generated";
import { useOwn, useSession } from "../../session";
import { nationName } from "../../tables";
import { ReportPicker } from "../reports/ReportPicker";
import { chargeWords } from "./charges";

/** A charge that was denied without evidence can be denied once more, with a report. */
export function DenyDialog({ charge, onClose }: { charge: Accusation; onClose(): void }) {
  const session = useSession();
  const reports = useOwn((view) => view.desk_scene.reports).toReversed();
  const [again] = useState(charge.denial !== null);
  const [reportId, setReportId] = useState<number>();
  const shown = reports.find(({ id }) => id === reportId) ?? (again ? reports[0] : undefined);
  async function deny() {
    const done = await session.call("deny", { accusation_id: charge.id, report_id: shown?.id });
    if (done !== undefined) onClose();
  }
  return (
    <Dialog
      title="Deny the charge"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" onClick={deny}>
            Deny it publicly
          </Button>
        </>
      }
    >
      <div className="grid gap-3 text-sm">
        <p>
          {nationName(charge.accuser)} accuses you of <b>{chargeWords(charge)}</b>. A denial wins
          back some opinion, and more with evidence, which every nation will read.
        </p>
        {charge.guilty && <Notice tone="warn">You did it, so this is a lie.</Notice>}
        {reports.length > 0 && (
          <ReportPicker
            preview
            label="Evidence"
            none={again ? undefined : "None, only your word"}
            reports={reports}
            value={shown?.id}
            onChange={(report) => setReportId(report?.id)}
          />
        )}
      </div>
    </Dialog>
  );
}
