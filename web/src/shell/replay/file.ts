/** Parses and validates a replay file, which may come from anybody. */
import { t } from "@lingui/core/macro";
import { decodeText } from "../files";
import type { Credit, GameEvent, Operation, Values } from "../server/protocol";

const REPLAY_VERSION = 3;

export interface Change {
  part: "shared" | "seat" | "secret";
  ops: Operation[];
}

type Stamped<Type, Data> = [
  elapsed: number,
  time: number,
  wallTime: number,
  seat: number | null,
  type: Type,
  data: Data,
  readers: number[] | null,
];
export type EventEntry = Stamped<"message" | "game_event", GameEvent>;
export type Entry = Stamped<"state_filter", Change> | EventEntry;

export interface Replay {
  game: string;
  title: string;
  time_unit: string;
  settings: Values;
  seed: string;
  /** `played_by` came with version 2, for a seat that its player did not play alone. */
  seats: { name: string; player: string; score: number; rank: number; played_by?: Credit[] }[];
  details: Values;
  /** Data that the screen needs, such as the map. It came with version 3, and is not validated. */
  assets?: Values;
  entries: Entry[];
}

/** An error whose message is written for the person who opened the file. */
export class ReplayError extends Error {}

/** `what` is a detail for whoever repairs the file, and stays English. */
export function damaged(what: string): ReplayError {
  return new ReplayError(
    t`This replay is damaged: ${what}. Save it again from the server it was played on.`,
  );
}

export const isObject = (value: unknown): value is Values =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown) => typeof value === "string";
const isNumber = (value: unknown): value is number => Number.isFinite(value);
const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
const isListOf = (value: unknown, test: (item: unknown) => boolean) =>
  Array.isArray(value) && value.every(test);

function isCredit(credit: unknown): boolean {
  return (
    isObject(credit) &&
    isText(credit.name) &&
    isText(credit.player) &&
    isCount(credit.moves) &&
    (credit.stand_in === null || isText(credit.stand_in))
  );
}

function isStanding(seat: unknown): boolean {
  return (
    isObject(seat) &&
    isText(seat.name) &&
    isText(seat.player) &&
    isNumber(seat.score) &&
    isCount(seat.rank) &&
    isListOf(seat.played_by ?? [], isCredit)
  );
}

const FIELDS: Record<keyof Replay, (value: unknown) => boolean> = {
  game: isText,
  title: isText,
  time_unit: isText,
  settings: isObject,
  seed: isText,
  seats: (seats) => isListOf(seats, isStanding),
  details: isObject,
  assets: (assets) => isObject(assets ?? {}),
  entries: Array.isArray,
};

function isOperation(operation: unknown): boolean {
  if (!Array.isArray(operation) || !isListOf(operation[0], (key) => isText(key) || isCount(key)))
    return false;
  return (
    operation.length < 3 ||
    (operation.length === 3 && isCount(operation[1]) && Array.isArray(operation[2]))
  );
}

function isEntry(entry: unknown, seats: number): entry is Entry {
  if (!Array.isArray(entry)) return false;
  const [elapsed, time, , seat, type, data, readers] = entry;
  const isSeat = (value: unknown) => isCount(value) && value < seats;
  if (!isNumber(elapsed) || !isNumber(time) || !isObject(data)) return false;
  if (!(seat === null || isSeat(seat)) || !(readers === null || isListOf(readers, isSeat)))
    return false;
  if (type === "state_filter") {
    const known =
      data.part === "seat" ? seat !== null : data.part === "shared" || data.part === "secret";
    return known && isListOf(data.ops, isOperation);
  }
  const isEvent =
    isNumber(data.at) && isText(data.kind) && isText(data.text) && isObject(data.data);
  return (type === "message" || type === "game_event") && isEvent;
}

function parseJson(bytes: Uint8Array): unknown {
  const text = decodeText(bytes);
  if (!text.trim()) throw new ReplayError(t`This file is empty.`);
  if (text.startsWith("PK") || bytes[0] === 0x1f)
    throw new ReplayError(t`This file is an archive. Unpack it, and open the replay inside.`);
  try {
    return JSON.parse(text);
  } catch {
    if (/"fogline-replay"|"time_unit"/.test(text))
      throw damaged("it is cut short, or no longer valid JSON");
    return null;
  }
}

/** Throws a `ReplayError`. Whether the patches apply is checked later, by `indexViews`. */
export function readReplay(bytes: Uint8Array): Replay {
  const file = parseJson(bytes);
  if (!isObject(file) || file.format !== "fogline-replay") {
    throw new ReplayError(
      t`This is not a Fogline replay. Replays are saved from the replay page of a finished match.`,
    );
  }
  if (!isCount(file.version) || file.version < 1) throw damaged("it has no version");
  if (file.version > REPLAY_VERSION) {
    const { version } = file;
    throw new ReplayError(
      t`This replay is from a newer Fogline (format ${version}; this one reads up to ${REPLAY_VERSION}). Update the server to watch it.`,
    );
  }
  for (const [name, test] of Object.entries(FIELDS)) {
    if (!test(file[name])) throw damaged(`its "${name}" is missing or wrong`);
  }
  const replay = file as unknown as Replay;
  let elapsed = -Infinity;
  for (const [index, entry] of replay.entries.entries()) {
    if (!isEntry(entry, replay.seats.length)) throw damaged(`entry ${index + 1} cannot be read`);
    // Restarting a clock can leave a rounding error in the sum.
    if (entry[0] < elapsed - 1e-6) throw damaged(`entry ${index + 1} is out of order`);
    elapsed = entry[0];
  }
  return replay;
}
