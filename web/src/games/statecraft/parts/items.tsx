import { useNow, useTimeLeft } from "../../../shell";
import { BuildingIcon, UnitIcon } from "../art/Art";
import { span } from "../format";
import type { Job } from "../generated";
import { type Item, isUnit } from "../tables";
import { Meter } from "./figures";

export function ItemIcon({
  item,
  nation,
  className,
}: {
  item: Item;
  nation: number;
  className?: string;
}) {
  const Icon = isUnit(item) ? UnitIcon : BuildingIcon;
  return <Icon kind={item} nation={nation} className={className} />;
}

export function JobBar({ job, className }: { job: Job; className?: string }) {
  const now = useNow();
  return (
    <Meter share={(now - job.starts) / Math.max(1, job.done - job.starts)} className={className} />
  );
}

export function TimeLeft({ until }: { until: number }) {
  return <span className="tabular-nums">{span(useTimeLeft(until))}</span>;
}
