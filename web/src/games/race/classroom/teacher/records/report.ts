/** The class's records, as `GET /api/class/report` gives them. */
import { useFetched } from "../../../../../shell";
import type { Op, Sum } from "../../../sums";
import { useTeaching } from "../teaching";

export const FLUENT = 0.8;

export type TopicId = "pairs" | "sums20" | "times";

export interface Cell {
  tries: number;
  right: number;
  seconds: number;
  mastery: number;
}

export interface Stage {
  op: Op;
  /** The largest total in a stage of sums, or the number of a times table. */
  size: number;
  /** Indexes into the report's `facts` and each row's `cells`. */
  columns: number[];
}

export interface Week {
  /** An ISO date, such as 2027-01-04. */
  monday: string;
  tries: number;
  right: number;
  fluent: number;
}

export interface Row {
  levels: Partial<Record<TopicId, number>>;
  tries: number;
  fluent: number;
  cells: (Cell | null)[];
  weeks: Week[];
}

export interface Report {
  facts: Sum[];
  topics: { id: TopicId; stages: Stage[] }[];
  /** The rows, keyed by the child's id. */
  rows: Map<number, Row>;
}

interface Reply {
  children: number[];
  report: Omit<Report, "rows"> & { rows: Row[] };
}

/** Fetches the report, and again whenever a record changes. */
export function useReport(): { report?: Report; error?: string } {
  const { group, token } = useTeaching();
  const version = [group.revision, ...group.children.map(({ id }) => id)].join();
  const { data, error } = useFetched<Reply>("/api/class/report", token, version);
  if (!data) return { error: error?.message };
  const rows = new Map(data.report.rows.map((row, nth) => [data.children[nth] ?? 0, row]));
  return { report: { ...data.report, rows } };
}

export function hasAnswers(report: Report): boolean {
  return [...report.rows.values()].some((row) => row.tries > 0);
}

/** The facts that the child has been asked and is not fluent in, weakest first. */
export function weakFacts({ facts, rows }: Report, child: number): Sum[] {
  const cells = rows.get(child)?.cells ?? [];
  return facts
    .map((fact, column) => ({ fact, mastery: cells[column]?.mastery ?? 1 }))
    .filter(({ mastery }) => mastery < FLUENT)
    .sort((a, b) => a.mastery - b.mastery)
    .map(({ fact }) => fact);
}
