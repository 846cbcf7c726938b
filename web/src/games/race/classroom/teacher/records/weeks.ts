/** Turns children's records into one unbroken run of weeks for a plot. */
import type { Row, Week } from "./report";

const WEEK_MS = 7 * 86_400_000;
const MOST_WEEKS = 53;

/** Every Monday from the class's first to its last week with answers, for a year at most. */
export function mondays(rows: readonly Row[]): string[] {
  const times = rows.flatMap((row) => row.weeks.map((week) => Date.parse(week.monday)));
  const last = Math.max(...times);
  const found = [];
  for (
    let at = Math.max(Math.min(...times), last - (MOST_WEEKS - 1) * WEEK_MS);
    at <= last;
    at += WEEK_MS
  )
    found.push(new Date(at).toISOString().slice(0, 10));
  return found;
}

/** A week without answers leaves a child's fluent facts as they were. */
function fluentIn({ weeks, tries, fluent }: Row, monday: string): number {
  const latest = weeks.findLast((week) => week.monday <= monday);
  if (latest) return latest.fluent;
  // Answers from Fogline 0.1.0 have no date. If there are any, start the line flat instead of at
  // zero.
  const undated = tries > weeks.reduce((sum, week) => sum + week.tries, 0);
  return undated ? (weeks[0]?.fluent ?? fluent) : 0;
}

/**
 * Weekly totals of answers, and the mean of fluent facts over the children who have answered at
 * all.
 */
export function weekly(rows: readonly Row[], weeks: readonly string[]): Week[] {
  const begun = rows.filter((row) => row.tries > 0);
  const total = (figure: (row: Row) => number) => begun.reduce((sum, row) => sum + figure(row), 0);
  return weeks.map((monday) => {
    const inWeek = (row: Row) => row.weeks.find((week) => week.monday === monday);
    return {
      monday,
      tries: total((row) => inWeek(row)?.tries ?? 0),
      right: total((row) => inWeek(row)?.right ?? 0),
      fluent:
        Math.round((10 * total((row) => fluentIn(row, monday))) / Math.max(1, begun.length)) / 10,
    };
  });
}
