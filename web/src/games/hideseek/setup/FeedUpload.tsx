import { Upload } from "lucide-react";
import { useState } from "react";
import { asRefusal, Button, Field, Notice, Refusal, send } from "../../../shell";
import { forgetAtlas } from "../assets";

const MODES = {
  "": "Rail, metro and tram, if it has any",
  rail: "Rail only",
  metro: "Metro only",
  "rail,metro,tram,ferry": "All but buses",
  all: "Everything, buses too",
};

interface Report {
  progress?: string;
  summary?: string;
  error?: { code: string; message: string };
}

/** Sends a feed, tells of the import's progress, and gives its summary. Throws a `Refusal`. */
async function importFeed(file: File, query: Record<string, string>, tell: (text: string) => void) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  const response = await send(`/api/maps?${given}`, { body: file });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines.filter(Boolean)) {
      const { progress, summary, error }: Report = JSON.parse(line);
      if (error) throw new Refusal(error.code, error.message);
      if (summary !== undefined) return summary;
      if (progress) tell(progress);
    }
  }
  throw new Refusal("unreachable", "The connection was lost before the import had finished.");
}

function nameFor(file: File): string {
  const stem = file.name
    .replace(/\.zip$/i, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "");
  return stem
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 40)
    .replace(/^-|-$/g, "");
}

/** For the operator: makes a map of any GTFS timetable. */
export function FeedUpload({ onImported }: { onImported(name: string): void }) {
  const [file, setFile] = useState<File | null>(null);
  const [query, setQuery] = useState({ name: "", date: "", modes: "" });
  const [{ progress, summary, error }, setReport] = useState<Report>({});
  const bound = (key: keyof typeof query) => ({
    className: "input",
    value: query[key],
    onChange: (event: { target: { value: string } }) =>
      setQuery({ ...query, [key]: event.target.value }),
  });

  async function upload() {
    if (!file || !query.name) return;
    setReport({ progress: "Uploading" });
    try {
      setReport({
        summary: await importFeed(file, query, (text) => setReport({ progress: text })),
      });
      forgetAtlas(query.name);
      onImported(query.name);
    } catch (fault) {
      setReport({ error: asRefusal(fault) });
    }
  }

  return (
    <details className="rounded-xl border border-dashed px-3.5 py-2.5">
      <summary className="font-semibold">Play on your own city: add a GTFS timetable</summary>
      <div className="mt-3 grid gap-3 sm:grid-cols-2">
        <Field
          label="GTFS file"
          hint="The zip that a transit agency publishes."
          className="sm:col-span-2"
        >
          {(props) => (
            <input
              {...props}
              type="file"
              accept=".zip,application/zip"
              className="w-full min-w-0 text-sm file:mr-3 file:min-h-10 file:cursor-pointer file:rounded-lg file:border file:border-edge file:bg-raised file:px-3 file:font-semibold"
              onChange={(event) => {
                const picked = event.target.files?.[0] ?? null;
                setFile(picked);
                setReport({});
                if (picked) setQuery({ ...query, name: nameFor(picked) });
              }}
            />
          )}
        </Field>
        <Field label="Name of the map">
          {(props) => (
            <input
              {...props}
              {...bound("name")}
              onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
            />
          )}
        </Field>
        <Field label="Day" hint="By default a typical weekday.">
          {(props) => <input type="date" {...props} {...bound("date")} />}
        </Field>
        <Field label="Vehicles">
          {(props) => (
            <select {...props} {...bound("modes")}>
              {Object.entries(MODES).map(([modes, label]) => (
                <option key={modes} value={modes}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </Field>
        <Button
          icon={Upload}
          className="self-end"
          busy={Boolean(progress)}
          disabled={!file || !query.name}
          onClick={upload}
        >
          Import
        </Button>
        <div role="status" className="text-muted text-sm empty:hidden sm:col-span-2">
          {progress && `${progress}…`}
          {summary && (
            <Notice tone="good" className="whitespace-pre-line">
              {summary}
            </Notice>
          )}
          {error && <Notice tone="bad">{error.message}</Notice>}
        </div>
      </div>
    </details>
  );
}
