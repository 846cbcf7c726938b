import type { ListedRoom } from "../server/protocol";
import type { Tone } from "../ui/status";

/** Rooms are listed in this order, with those that cost the server most first. */
export const STATES = {
  running: { label: "Running", tone: "good" },
  full: { label: "Waiting its turn", tone: "warn" },
  host: { label: "Paused by host", tone: "info" },
  key: { label: "Needs a key", tone: "warn" },
  quiet: { label: "Everybody away", tone: "info" },
  lobby: { label: "Lobby", tone: "neutral" },
  finished: { label: "Finished", tone: "neutral" },
  faulted: { label: "Rules failed", tone: "bad" },
  stopped: { label: "Stopped", tone: "bad" },
} satisfies Record<string, { label: string; tone: Tone }>;

const ORDER = Object.keys(STATES);

export function stateOf({ stopped, status, paused }: ListedRoom): keyof typeof STATES {
  if (stopped) return "stopped";
  return status === "playing" ? (paused ?? "running") : status;
}

/** The order ignores figures that change every second, so that rows stay still to be clicked. */
export function byState(a: ListedRoom, b: ListedRoom): number {
  return ORDER.indexOf(stateOf(a)) - ORDER.indexOf(stateOf(b)) || a.code.localeCompare(b.code);
}
