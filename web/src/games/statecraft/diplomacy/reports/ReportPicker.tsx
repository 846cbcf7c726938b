import { Field } from "../../../../shell";
import type { Report } from "../../generated";
import { ReportCard } from "../../nation/ReportCard";
import { reportLabel } from "./titles";

interface ReportPickerProps {
  label: string;
  reports: readonly Report[];
  value: number | undefined;
  onChange(report: Report | undefined): void;
  /** The label of a "no report" option. Without it, a report must be chosen. */
  none?: string;
  /** Shows the chosen report in full. */
  preview?: boolean;
  hideLabel?: boolean;
}

export function ReportPicker({
  label,
  reports,
  value,
  onChange,
  none,
  preview,
  hideLabel,
}: ReportPickerProps) {
  const chosen = reports.find(({ id }) => id === value);
  return (
    <div className="grid min-w-0 gap-2">
      <Field label={label} className={hideLabel ? "[&>label]:sr-only" : ""}>
        {(props) => (
          <select
            {...props}
            className="input h-9"
            value={chosen?.id ?? ""}
            onChange={({ target }) => onChange(reports.find(({ id }) => `${id}` === target.value))}
          >
            {none && <option value="">{none}</option>}
            {reports.map((report) => (
              <option key={report.id} value={report.id}>
                {reportLabel(report)}
              </option>
            ))}
          </select>
        )}
      </Field>
      {preview && chosen && <ReportCard report={chosen} />}
    </div>
  );
}
