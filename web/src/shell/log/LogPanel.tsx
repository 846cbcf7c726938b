import { Download, ScrollText } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { useStore } from "zustand";
import { saveJson } from "../files";
import type { GameEvent, LogEntry } from "../server/protocol";
import { useRoom } from "../session/hooks";
import type { LiveSession } from "../session/live";
import { formerNames } from "../session/seatChanges";
import { useStage } from "../stage/context";
import { EventText } from "../stage/EventFeed";
import { SidePanel } from "../stage/Stage";
import { IconButton } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { Badge, Empty, Loading, type Tone } from "../ui/status";
import { formatNumber, seatName } from "../words";
import { Rows } from "./Rows";
import { summary } from "./summary";

const TYPES: Record<string, { label: string; tone: Tone }> = {
  message: { label: "Message", tone: "good" },
  game_event: { label: "Event", tone: "warn" },
  tool_call: { label: "Tool call", tone: "info" },
  tool_result: { label: "Tool result", tone: "info" },
  llm_request: { label: "Model request", tone: "bad" },
  llm_response: { label: "Model response", tone: "bad" },
  state_filter: { label: "View", tone: "neutral" },
};

function eventIn({ type, data }: LogEntry): GameEvent | null {
  return type === "game_event" ? (data as GameEvent) : null;
}

export function LogPanel({ session }: { session: LiveSession }) {
  const { seats, status } = useRoom();
  const { showTime } = useStage();
  const entries = useStore(session.log, (log) => log.entries);
  const [seat, setSeat] = useState("");
  const [type, setType] = useState("");
  const [opened, setOpened] = useState<LogEntry>();

  useEffect(() => {
    session.followLog(true);
    return () => session.followLog(false);
  }, [session]);

  const shown = useMemo(
    () =>
      (entries ?? []).filter(
        (entry) => (!seat || String(entry.seat) === seat) && (!type || entry.type === type),
      ),
    [entries, seat, type],
  );

  const formerName = useMemo(() => formerNames((entries ?? []).map(eventIn)), [entries]);
  const nameOf = (seat: number, entry: LogEntry) =>
    formerName(seat, entries?.lastIndexOf(entry) ?? 0) ?? seatName(seats, seat);

  function row(index: number) {
    const entry = shown[index];
    if (!entry) return null;
    const event = eventIn(entry);
    return (
      <button
        type="button"
        onClick={() => setOpened(entry)}
        className="grid size-full grid-cols-1 content-center gap-0.5 px-4 text-left -outline-offset-2 hover:bg-ink/5"
      >
        <span className="flex items-center gap-2 text-muted text-xs">
          <span className="shrink-0 font-mono">{showTime(entry.time)}</span>
          <bdi className="flex-1 truncate font-semibold">
            {entry.seat !== null && nameOf(entry.seat, entry)}
          </bdi>
          <Badge tone={TYPES[entry.type]?.tone}>{TYPES[entry.type]?.label ?? entry.type}</Badge>
        </span>
        <span className="truncate text-sm">
          {event ? <EventText event={event} /> : summary(entry)}
        </span>
      </button>
    );
  }

  return (
    <SidePanel
      title="Communications log"
      tools={
        <IconButton
          icon={Download}
          label="Export as JSON"
          disabled={!shown.length}
          onClick={() => saveJson(`fogline-${session.code}-log.json`, shown)}
        />
      }
    >
      <div className="flex gap-2 px-4 pb-3">
        <select
          aria-label="Filter by seat"
          className="input h-9 px-2 text-sm"
          value={seat}
          onChange={(event) => setSeat(event.target.value)}
        >
          <option value="">All seats</option>
          <option value="null">The game</option>
          {[...seats.keys()].map((index) => (
            <option key={index} value={index}>
              {seatName(seats, index)}
            </option>
          ))}
        </select>
        <select
          aria-label="Filter by type"
          className="input h-9 px-2 text-sm"
          value={type}
          onChange={(event) => setType(event.target.value)}
        >
          <option value="">All types</option>
          {Object.entries(TYPES).map(([name, { label }]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      </div>
      {shown.length > 0 ? (
        <Rows key={`${seat} ${type}`} label="Entries" count={shown.length} row={row} />
      ) : (
        <div className="flex-1">
          {entries ? <Empty icon={ScrollText}>Nothing of this kind yet.</Empty> : <Loading />}
        </div>
      )}
      <p className="border-t px-4 py-2 text-muted text-xs">
        {formatNumber(shown.length)} of {formatNumber(entries?.length ?? 0)} entries.
        {status === "playing" && " Secrets appear once they are over."}
      </p>
      {opened && <EntryDialog entry={opened} onClose={() => setOpened(undefined)} />}
    </SidePanel>
  );
}

function EntryDialog({ entry, onClose }: { entry: LogEntry; onClose(): void }) {
  const text = JSON.stringify(entry, null, 2);
  return (
    <Dialog
      title={TYPES[entry.type]?.label ?? entry.type}
      width="md"
      onClose={onClose}
      footer={<CopyButton text={text} />}
    >
      <pre className="whitespace-pre-wrap break-words rounded-xl bg-sunken p-3 font-mono text-sm">
        {text}
      </pre>
    </Dialog>
  );
}
