import { useLeft } from "../../shell";
import type { Minute } from "./map/network";
import { span } from "./wording";

export function Remaining({ until }: { until: Minute }) {
  return span(useLeft(until));
}
