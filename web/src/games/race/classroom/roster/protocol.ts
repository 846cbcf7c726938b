/** What the roster route takes and replies. */

export type Question = "column" | "header" | "encoding";

export type LeftOut =
  "title" | "heading" | "no_name" | "not_a_child" | "other_role" | "repeated" | "too_long";

export type Doubt = "lost_letter" | "unlike_others" | "numbered";

export interface Choices {
  column?: number | "all";
  header?: boolean;
  encoding?: string;
  sheet?: number;
}

export interface Entry {
  line: number;
  cells: string[];
  first: string;
  last: string;
  /** The first name, with a suffix if another entry has the same one. */
  name: string;
  left_out: LeftOut | null;
  doubt: Doubt | null;
}

export interface Reading {
  encoding: string;
  sample: string[];
}

export interface Roster {
  rows: Entry[];
  /** The cells of the top row, which is the first under any titles. */
  columns: string[];
  column: number;
  all_cells: boolean;
  header: boolean;
  unsure: Question[];
  encoding: string | null;
  readings: Reading[];
  sheets: string[];
  sheet: number;
}
