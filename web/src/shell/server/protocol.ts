/** The server's JSON, as docs/api.md describes it. */

export type Values = Record<string, unknown>;

export interface Schema {
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  minLength?: number;
  maxLength?: number;
}

export interface ServerInfo {
  version: string;
  operator: boolean;
  join_url: string;
  reachable: boolean;
}

export interface Seating {
  least: number;
  most: number;
  default: string[];
  elastic: boolean;
}

export interface GameInfo {
  id: string;
  title: string;
  summary: string;
  time_unit: string;
  /** With the default settings. */
  seats: Seating;
  seats_follow_settings: boolean;
  bots: string[];
  host_speeds: number[];
  settings_schema: Schema;
  options_schema: Schema;
}

export interface ToolInfo {
  name: string;
  description: string;
  input_schema: Schema;
  /** Null for any. */
  roles: string[] | null;
  phases: string[] | null;
  reads: boolean;
}

export interface GameDetails extends GameInfo {
  briefing: string;
  tools: ToolInfo[];
}

export type ClockKind = "realtime" | "lockstep";

export interface RoomSeat {
  /** `open`, `bot`, `bot:NAME` or `PROVIDER:MODEL`. */
  player: string;
  /** Null while an open seat is empty. */
  name: string | null;
  ready: boolean;
  present: boolean;
  options: Values;
  /** Why a bot has stepped in. */
  note: string | null;
  /** A model's seat whose key the server has lost. */
  needs_key?: boolean;
}

export interface ModelProvider {
  name: string;
  title: string;
  takes_key: boolean;
  server_pays: boolean;
}

export interface Budget {
  tokens: number;
  dollars: number;
}

export interface ModelsInfo {
  providers: [ModelProvider, ...ModelProvider[]];
  budget: Budget;
}

export interface SeatUsage {
  budget: Budget;
  usage: {
    requests: number;
    input_tokens: number;
    output_tokens: number;
    dollars: number;
    unpriced: number;
    seconds: number;
    calls: number;
    refused: number;
  };
}

export interface Outcome {
  scores: number[];
  ranks: number[];
  details: Values;
}

export interface Room {
  game: string;
  settings: Values;
  clock: ClockKind;
  status: "lobby" | "playing" | "finished" | "faulted";
  fault?: string | null;
  seed_chosen: boolean;
  paused: "host" | "quiet" | null;
  speed: number;
  host_seat: number | null;
  seats: RoomSeat[];
  outcome: Outcome | null;
  replay: string | null;
}

export interface NewRoom {
  game: string;
  settings?: Values;
  seats?: string[];
  clock?: ClockKind;
  seed?: number;
}

/** The routes under `/api/rooms/{code}` that reply with the room, and their bodies. */
export interface RoomActions {
  ready: { ready: boolean };
  options: { options: Values };
  leave: Record<string, never>;
  configure: { settings?: Values; seats?: string[]; clock?: ClockKind };
  seat: { seat: number; player: string };
  start: { fill?: boolean };
  pause: { paused: boolean };
  speed: { speed: number };
  again: { lobby?: boolean };
}

export interface GameEvent {
  at: number;
  kind: string;
  text: string;
  data: Values;
}

export interface LogEntry {
  time: number;
  wall_time: number;
  seat: number | null;
  type: string;
  data: unknown;
}

export type Path = (string | number)[];
export type Operation = [Path] | [Path, unknown] | [Path, number, unknown[]];
export type WallLimits = Record<string, { left: number; seconds: number }>;

export type ServerMessage =
  | { type: "room"; room: Room; seat: number | null; host: boolean }
  | { type: "view"; view: Values | null; now: number; speed: number; wall_limits: WallLimits }
  | {
      type: "patch";
      n: number;
      now: number;
      ops: Operation[];
      events?: GameEvent[];
      speed?: number;
      wall_limits?: WallLimits;
    }
  | { type: "result"; id: number; result: unknown }
  | { type: "error"; id: number | null; error: { code: string; message: string } }
  | { type: "log"; entries: LogEntry[]; reset: boolean }
  | { type: "pong" };
