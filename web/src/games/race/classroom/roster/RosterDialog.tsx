import { ArrowLeft, ArrowRight, Upload } from "lucide-react";
import { useRef, useState } from "react";
import { Button, counted, Dialog, Field, Notice, request, toast, useTask } from "../../../../shell";
import { useTeaching } from "../teacher/teaching";
import type { Roster } from "./protocol";

/** Enough for the server to say what is wrong with a larger file. */
const MOST_SENT = 260 * 1024;

/** Reads a roster, and shows what it found before anybody is added. */
export function RosterDialog({ onClose }: { onClose(): void }) {
  const { group, token, act } = useTeaching();
  const [text, setText] = useState("");
  const [found, setFound] = useState<Roster & { source: Blob }>();
  const [unticked, setUnticked] = useState<string[]>([]);
  const picker = useRef<HTMLInputElement>(null);
  const { busy, error, run } = useTask();

  const read = (source: Blob, query = "") =>
    run(async () => {
      const body = source.slice(0, MOST_SENT);
      setFound({
        ...(await request<Roster>(`/api/class/roster${query}`, { token, body })),
        source,
      });
      setUnticked([]);
    });
  const trouble = error && <Notice tone="bad">{error}</Notice>;

  if (!found) {
    const buttons = (
      <>
        <Button icon={Upload} className="mr-auto" onClick={() => picker.current?.click()}>
          Upload a file
        </Button>
        <Button
          variant="primary"
          icon={ArrowRight}
          busy={busy}
          disabled={!text.trim()}
          onClick={() => read(new Blob([text]))}
        >
          Check the names
        </Button>
      </>
    );
    return (
      <Dialog title="Add names" width="md" onClose={onClose} footer={buttons}>
        <div className="grid grid-cols-1 gap-3">
          <Field
            label="Names"
            hint="One child on each line, or rows copied from a spreadsheet. A file can be CSV or plain text."
          >
            {(props) => (
              <textarea
                {...props}
                className="input h-56 py-2"
                spellCheck={false}
                value={text}
                onChange={(event) => setText(event.target.value)}
              />
            )}
          </Field>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              if (file) read(file);
              target.value = "";
            }}
          />
          {trouble}
        </div>
      </Dialog>
    );
  }

  const known = new Set(group.children.map(({ name }) => name.toLowerCase()));
  const isKnown = (name: string) => known.has(name.toLowerCase());
  const names = found.names.filter((name) => !isKnown(name) && !unticked.includes(name));
  const adding = counted(names.length, "child", "children");
  async function add() {
    await act("add", { names });
    onClose();
    toast(`Added ${adding}.`, "good");
  }
  const buttons = (
    <>
      <Button icon={ArrowLeft} className="mr-auto" onClick={() => setFound(undefined)}>
        Back
      </Button>
      <Button variant="primary" busy={busy} disabled={names.length === 0} onClick={() => run(add)}>
        Add {adding}
      </Button>
    </>
  );
  return (
    <Dialog title="Are these right?" width="md" onClose={onClose} footer={buttons}>
      <div className="grid grid-cols-1 gap-3">
        {trouble}
        {found.notes.length > 0 && (
          <Notice tone="warn">
            {[...new Set(found.notes)].map((note) => (
              <p key={note}>{note}</p>
            ))}
          </Notice>
        )}
        {found.columns.length > 1 && (
          <Field label="First names are in">
            {(props) => (
              <select
                {...props}
                className="input"
                value={found.column}
                onChange={(event) => read(found.source, `?column=${event.target.value}`)}
              >
                {[...found.columns.entries()].map(([column, top]) => (
                  <option key={column} value={column}>
                    Column {column + 1}: {top}
                  </option>
                ))}
              </select>
            )}
          </Field>
        )}
        <ul className="columns-2 sm:columns-3">
          {found.names.map((name) => (
            <li key={name} className="break-inside-avoid">
              <label className="flex items-center gap-2 py-1">
                <input
                  type="checkbox"
                  className="size-4.5 shrink-0 accent-lamp"
                  disabled={isKnown(name)}
                  checked={names.includes(name)}
                  onChange={({ target }) =>
                    setUnticked(
                      target.checked
                        ? unticked.filter((each) => each !== name)
                        : [...unticked, name],
                    )
                  }
                />
                <bdi className="min-w-0 break-words font-semibold">{name}</bdi>
                {isKnown(name) && <span className="text-muted text-xs">in the class</span>}
              </label>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
