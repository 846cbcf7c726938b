import { useLeft } from "../../../shell";
import type { Report } from "../generated";
import { useView } from "../session";
import { tables } from "../tables";
import { span } from "../words";

/** It reads the same for a true report and a false one, since the holder can't tell them apart. */
export function WeakPoints({ report }: { report: Report }) {
  const { hours, damage } = tables.weak_points;
  const left = useLeft(report.at + hours);
  // Evidence that another nation has shown has no number, and is not in the viewer's own file.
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
