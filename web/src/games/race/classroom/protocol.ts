/** What the routes of a class reply. */
import type { Course, Entrant, GameOptions, GameSettings } from "../generated";

export interface Named {
  id: number;
  name: string;
  here: boolean;
}

export interface Door {
  title: string;
  full: boolean;
  children: Named[];
}

export interface Whereabouts {
  title: string;
  child: number;
  name: string;
  heats: number;
  heat: { room: string; token: string } | null;
}

export interface Child extends Named {
  options: GameOptions;
  heats: number;
}

export interface Glance {
  course: Course;
  racers: { bot: Entrant["bot"]; progress: number; rank: number; right: number; tries: number }[];
}

export interface Heat {
  room: string;
  /** By seat. */
  children: number[];
  status: "racing" | "finished" | "stopped";
  glance: Glance | null;
  replay: string | null;
}

export interface SchoolClass {
  code: string;
  title: string;
  settings: GameSettings;
  door_open: boolean;
  wall_door_shuts_at: number;
  children: Child[];
  heats: Heat[];
}

export interface Cell {
  tries: number;
  right: number;
  seconds: number;
  mastery: number;
}

export interface Report {
  /** The child of each row. */
  children: number[];
  report: {
    facts: { number: number; target: number }[];
    rows: { level: number; tries: number; cells: (Cell | null)[] }[];
  };
}

export const MOST_CHILDREN = 40;

export function byName<T extends { name: string }>(people: readonly T[]): T[] {
  return people.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}
