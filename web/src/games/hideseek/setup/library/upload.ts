/** Sends GTFS feeds to the server, and follows their import. */
import { type ImportReport, Refusal, send } from "../../../../shell";

export const MAPS = "/api/maps";

export interface Upload {
  files: File[];
  name: string;
  date: string;
  modes: string;
  replace: boolean;
}

interface Line {
  progress?: string;
  report?: ImportReport;
  error?: { code: string; message: string };
}

/** Uploads the feeds, reports progress, and returns the import's report. Throws a `Refusal`. */
export async function importFeeds(
  { files, name, date, modes, replace }: Upload,
  onProgress: (text: string) => void,
  signal: AbortSignal,
): Promise<ImportReport> {
  const query = new URLSearchParams({ name, date, modes, replace: String(replace) });
  const body = new FormData();
  for (const file of files) body.append("feed", file);
  const response = await send(`${MAPS}?${query}`, { body, signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  const read = () => reader?.read().catch(() => undefined);
  let unread = "";
  for (let chunk = await read(); chunk?.value; chunk = await read()) {
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines.filter(Boolean)) {
      const { progress, report, error }: Line = JSON.parse(line);
      if (error) throw new Refusal(error.code, error.message);
      if (report) return report;
      if (progress) onProgress(progress);
    }
  }
  throw new Refusal("unreachable", "The connection was lost before the import had finished.");
}
