import { counted, type ImportReport, Notice } from "../../../../shell";

/** What was imported and any warnings, with the long lists folded away. */
export function ImportSummary({ report }: { report: ImportReport }) {
  const [headline, ...facts] = report.overview;
  return (
    <div role="status" className="wrap-anywhere grid gap-3">
      <Notice tone="good" className="font-semibold">
        {headline}
      </Notice>
      {report.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <Sentences lines={facts} />
      <Folded title="Dropped" lines={report.dropped} />
      <Folded title="Repaired" lines={report.mended} />
    </div>
  );
}

function Folded({ title, lines }: { title: string; lines: string[] }) {
  if (!lines.length) return null;
  return (
    <details className="rounded-lg bg-sunken px-3 py-2 text-sm">
      <summary className="font-semibold">
        {title} ({counted(lines.length, "note")})
      </summary>
      <div className="mt-2">
        <Sentences lines={lines} />
      </div>
    </details>
  );
}

function Sentences({ lines }: { lines: string[] }) {
  return (
    <ul className="grid list-disc gap-1 pl-5 text-sm">
      {[...new Set(lines)].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
