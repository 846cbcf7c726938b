import { dayOf } from "../../format";
import type { Report, ReportCover } from "../../generated";
import { nationName } from "../../tables";

export const reportTitle = ({ kind, name }: ReportCover) =>
  kind === "city" ? `Report on ${name}` : `Intercepted in ${name}`;

/** A label that distinguishes a report from the others in a list. */
export function reportLabel(report: Report): string {
  const notes = [
    nationName(report.nation),
    `day ${dayOf(report.at)}`,
    report.source !== undefined && `from ${nationName(report.source)}`,
    report.disproved && "proved false",
  ];
  return `${report.forged ? "Forged: " : ""}${reportTitle(report)} (${notes.filter(Boolean).join(", ")})`;
}
