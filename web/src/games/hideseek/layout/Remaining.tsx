import { useTimeLeft } from "../../../shell";
import { duration } from "../format";
import type { Minute } from "../map/network";

export function Remaining({ until }: { until: Minute }) {
  return duration(useTimeLeft(until));
}
