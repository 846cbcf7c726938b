/** Decodes the feed, whose entries the server sends as arrays to keep patches small. */
import type { PublicView } from "../generated";

type Row = PublicView["feed"][number];

export type News = {
  at: number;
  kind: Row[1];
  seat: number | null;
  /** The length of the streak, the number of the lap or route, or the points won. */
  count: number;
  passenger?: { name: string; face: number };
};

/** Replays from release 0.1.0 hold objects in place of rows. */
export function readNews(entry: Row | News): News {
  if (!Array.isArray(entry)) return entry;
  const [at, kind, seat, count, who] = entry;
  return { at, kind, seat, count, ...(who && { passenger: { name: who[0], face: who[1] } }) };
}
