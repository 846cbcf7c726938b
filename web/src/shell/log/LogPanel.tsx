import { Download, ScrollText } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { useStore } from "zustand";
import { saveJson } from "../files";
import { formatNumber, seatName } from "../format";
import type { GameEvent, LogEntry } from "../server/protocol";
import { useRoom } from "../session/hooks";
import type { LiveSession } from "../session/live";
import { actorName, holderNames, seatChangeIn } from "../session/seatChanges";
import { useStage } from "../stage/context";
import { EventText } from "../stage/EventFeed";
import { SidePanel } from "../stage/Stage";
import { IconButton } from "../ui/Button";
import { Badge, Empty, Loading, type Tone } from "../ui/status";
import { EntryDialog } from "./EntryDialog";
import { summary } from "./summary";
import { VirtualList } from "./VirtualList";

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

/** The seat changes, keyed by wall-clock time, since secret entries are added to the log late. */
function changesAmong(entries: readonly LogEntry[]) {
  return entries.flatMap((entry) => {
    const event = eventIn(entry);
    const change = event && seatChangeIn(event);
    return change ? [{ change, place: entry.wall_time }] : [];
  });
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

  const holder = useMemo(() => holderNames(changesAmong(entries ?? [])), [entries]);
  function nameOf(seat: number, { type, data, wall_time }: LogEntry): string {
    const marked = type === "message" ? (data as GameEvent).data : data;
    return actorName(marked, holder(seat, wall_time) ?? seatName(seats, seat));
  }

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
      <div className="flex gap-2 px-4 pb-3 short:pb-1">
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
        <VirtualList key={`${seat} ${type}`} label="Entries" count={shown.length} row={row} />
      ) : (
        <div className="flex-1">
          {entries ? <Empty icon={ScrollText}>Nothing of this kind yet.</Empty> : <Loading />}
        </div>
      )}
      <p className="border-t px-4 py-2 text-muted text-xs short:py-0.5">
        {formatNumber(shown.length)} of {formatNumber(entries?.length ?? 0)} entries.
        {status === "playing" && " Secret entries appear once they are no longer secret."}
      </p>
      {opened && (
        <EntryDialog
          title={TYPES[opened.type]?.label ?? opened.type}
          entry={opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </SidePanel>
  );
}
