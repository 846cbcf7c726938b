/** The server's JSON: the generated types, with a shape for what the server declares as any JSON. */
import type * as Generated from "./generated";

export type * from "./generated";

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

export type Path = (string | number)[];
export type Operation = [Path] | [Path, unknown] | [Path, number, unknown[]];

type Narrowed<T, Fields extends Partial<T>> = Omit<T, keyof Fields> & Fields;
type Schemas = { settings_schema: Schema; options_schema: Schema };

export type GameInfo = Narrowed<Generated.GameInfo, Schemas>;
export type ToolInfo = Narrowed<Generated.ToolInfo, { input_schema: Schema }>;
export type GameDetails = Narrowed<Generated.GameDetails, Schemas & { tools: ToolInfo[] }>;
export type ModelsInfo = Narrowed<
  Generated.ModelsInfo,
  { providers: [Generated.ModelProvider, ...Generated.ModelProvider[]] }
>;

/** Replies carry the ids that this app sent, which are always numbers. */
export type ServerMessage =
  | Exclude<Generated.ServerMessage, { type: "patch" | "result" | "error" }>
  | Narrowed<Generated.PatchMessage, { ops: Operation[] }>
  | Narrowed<Generated.ResultMessage, { id: number }>
  | Narrowed<Generated.ErrorMessage, { id: number | null }>;

export type ClockKind = Generated.Room["clock"];
export type WallLimits = Generated.ViewMessage["wall_limits"];

/** The routes under `/api/rooms/{code}` that reply with the room, and their bodies. */
export interface RoomActions {
  ready: Generated.ReadyBody;
  options: Generated.OptionsBody;
  leave: Record<string, never>;
  configure: Generated.ConfigureBody;
  seat: Generated.ReseatBody;
  start: Generated.StartBody;
  pause: Generated.PauseBody;
  speed: Generated.SpeedBody;
  again: Generated.AgainBody;
}
