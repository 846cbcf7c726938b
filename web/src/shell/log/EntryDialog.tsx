import { useState } from "react";
import type { LogEntry } from "../server/protocol";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { passagesOf } from "./passages";

const BLOCK = "wrap-anywhere whitespace-pre-wrap rounded-xl bg-sunken p-3 text-sm";

interface EntryDialogProps {
  title: string;
  entry: LogEntry;
  onClose(): void;
}

/** One entry of the log. What a model was told and what it said are shown as text. */
export function EntryDialog({ title, entry, onClose }: EntryDialogProps) {
  const json = JSON.stringify(entry, null, 2);
  const passages = passagesOf(entry);
  const [raw, setRaw] = useState(passages.length === 0);
  const text = passages.map(({ heading, text }) => `${heading}\n\n${text}`).join("\n\n");
  const footer = (
    <div className="flex flex-1 items-center justify-end gap-3 *:not-last:mr-auto">
      {passages.length > 0 && <Switch label="As JSON" value={raw} onChange={setRaw} />}
      <CopyButton text={raw ? json : text} />
    </div>
  );
  return (
    <Dialog title={title} width="md" onClose={onClose} footer={footer}>
      {raw ? (
        <pre className={`${BLOCK} font-mono`}>{json}</pre>
      ) : (
        <div className="grid grid-cols-1 gap-3">
          {[...passages.entries()].map(([place, { heading, text, long }]) => (
            <details key={place} open={!long}>
              <summary className="mb-1 cursor-pointer font-semibold text-sm">{heading}</summary>
              <p className={BLOCK}>{text}</p>
            </details>
          ))}
        </div>
      )}
    </Dialog>
  );
}
