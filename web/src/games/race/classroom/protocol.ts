/** The replies of the class routes. */
import { locales } from "../../../shell";
import type { Course, Entrant, GameOptions, GameSettings } from "../generated";

export interface Named {
  id: number;
  name: string;
  here: boolean;
}

export interface ClassListing {
  title: string;
  full: boolean;
  children: Named[];
}

interface Seat {
  room: string;
  token: string;
}

export interface ChildStatus {
  title: string;
  child: number;
  name: string;
  heats: number;
  heat: Seat | null;
}

export interface Child extends Named {
  options: GameOptions;
  heats: number;
  practices: number;
  /** The settings of this child's card practice that differ from the class's. */
  practice: Partial<GameSettings>;
  alone: boolean;
}

export interface Glance {
  course: Course;
  racers: { bot: Entrant["bot"]; progress: number; rank: number; right: number; tries: number }[];
}

export interface Heat {
  room: string;
  /** The children's ids, indexed by seat. */
  children: number[];
  status: "racing" | "finished" | "stopped";
  glance: Glance | null;
  replay: string | null;
  wall_started_at: number;
  practice: boolean;
  /** The children in whose records it does not count. */
  struck: number[];
}

export interface SchoolClass {
  code: string;
  title: string;
  settings: GameSettings;
  door_open: boolean;
  wall_door_shuts_at: number;
  children: Child[];
  heats: Heat[];
  practice: GameSettings;
  utc_offset_minutes: number;
  /** Changes whenever a child's record or the list of past heats changes. */
  revision: number;
}

export interface PastHeats {
  heats: Heat[];
  more: boolean;
}

export interface Cards {
  cards: { child: number; token: string }[];
}

export interface CardHolder {
  child: number;
  name: string;
  practices: number;
  practice: Seat | null;
}

export const MOST_CHILDREN = 40;

export function byName<T extends { name: string }>(people: readonly T[]): T[] {
  return [...people].sort((a, b) => a.name.localeCompare(b.name, locales, { numeric: true }));
}
