import { Upload as UploadIcon } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import {
  Button,
  Dialog,
  Field,
  type ImportReport,
  type MapList,
  Notice,
  useTask,
} from "../../../../shell";
import { FeedPicker } from "./FeedPicker";
import { ImportSummary } from "./ImportSummary";
import { importFeeds } from "./upload";
import { filesProblem, nameProblem, suggestedName } from "./validation";

const MODES = {
  "": "What most people ride",
  "rail,metro,tram": "Rail, metro and tram",
  rail: "Rail only",
  metro: "Metro only",
  "rail,metro,tram,ferry": "All but buses",
  all: "Everything, buses too",
};
const DEFAULT_MODES = "What runs on rails, or everything if that is a small part of the network.";

interface ImportDialogProps {
  library: MapList;
  /** The name of the map to replace. Without it, a map is added. */
  replacing?: string;
  onImported(name: string): void;
  onClose(): void;
}

/** Imports GTFS feeds as a map. Closing the dialog aborts an import that is under way. */
export function ImportDialog({ library, replacing, onImported, onClose }: ImportDialogProps) {
  const [files, setFiles] = useState<File[]>([]);
  const [typedName, setName] = useState(replacing);
  const [date, setDate] = useState("");
  const [modes, setModes] = useState("");
  const [progress, setProgress] = useState("");
  const [report, setReport] = useState<ImportReport>();
  const { busy, error, run } = useTask();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  const name = (typedName ?? suggestedName(files[0]?.name ?? "")).trim();
  const badName = replacing ? undefined : nameProblem(name, library);
  const badFiles = filesProblem(files, library);

  async function upload() {
    running.current = new AbortController();
    setProgress("Uploading");
    const wanted = { files, name, date, modes, replace: Boolean(replacing) };
    setReport(await importFeeds(wanted, setProgress, running.current.signal));
    onImported(name);
  }

  if (report) {
    const done = (
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    );
    return (
      <Dialog key="summary" title={`${name} is ready`} width="md" onClose={onClose} footer={done}>
        <ImportSummary report={report} />
      </Dialog>
    );
  }
  return (
    <Dialog
      title={replacing ? `Replace ${replacing}` : "Add a map"}
      width="md"
      ignoresBackdrop
      onClose={onClose}
      footer={
        <>
          {/* These are in the footer so that a long list of files can't push them out of sight. */}
          <p role="status" className="wrap-anywhere w-full text-muted text-sm empty:hidden">
            {busy && `${progress}…`}
          </p>
          {(badFiles ?? error) && (
            <Notice tone="bad" className="max-h-40 w-full overflow-y-auto">
              {badFiles ?? error}
            </Notice>
          )}
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            icon={UploadIcon}
            busy={busy}
            disabled={!files.length || !name || Boolean(badName ?? badFiles)}
            onClick={() => run(upload)}
          >
            {replacing ? "Import and replace" : "Import"}
          </Button>
        </>
      }
    >
      <fieldset disabled={busy} className="grid min-w-0 gap-4">
        {replacing && (
          <p>
            New matches will use the new timetable. Matches under way and replays keep the old one.
            If the import fails, nothing changes.
          </p>
        )}
        <FeedPicker files={files} onChange={setFiles} />
        {!replacing && (
          <Field
            label="Name of the map"
            hint={badName && <span className="text-bad">{badName}</span>}
          >
            {(props) => (
              <input
                {...props}
                className="input"
                autoComplete="off"
                autoCapitalize="none"
                aria-invalid={Boolean(badName)}
                value={typedName ?? name}
                onChange={(event) => setName(event.target.value)}
              />
            )}
          </Field>
        )}
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Vehicles" hint={modes ? undefined : DEFAULT_MODES}>
            {(props) => (
              <select
                {...props}
                className="input"
                value={modes}
                onChange={(event) => setModes(event.target.value)}
              >
                {Object.entries(MODES).map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </select>
            )}
          </Field>
          <Field label="Day" hint="By default a typical weekday.">
            {(props) => (
              <input
                {...props}
                type="date"
                className="input"
                value={date}
                onChange={(event) => setDate(event.target.value)}
              />
            )}
          </Field>
        </div>
      </fieldset>
    </Dialog>
  );
}
