import { useTimeLeft } from "../../../shell";
import { span } from "../format";
import type { Report } from "../generated";
import { useView } from "../session";
import { tables } from "../tables";

/** The attack bonus from a report. The text is the same for true and false reports. */
export function WeakPoints({ report }: { report: Report }) {
  const { hours, damage } = tables.weak_points;
  const left = useTimeLeft(report.at + hours);
  // Evidence shown by another nation is not among the viewer's reports, and gives no bonus.
  const applies = useView(
    (view) =>
      view.desk_scene?.reports.some(({ id }) => id === report.id) === true &&
      view.scene?.towns[report.city_id]?.nation === report.nation &&
      report.nation !== view.seat,
  );
  if (!applies || left === 0 || report.forged || report.disproved) return null;
  return (
    <p className="text-muted text-xs">
      Weak points: if this report is true, your attacks on {report.name} are{" "}
      {Math.round((damage - 1) * 100)}% stronger for the next {span(left)}.
    </p>
  );
}
