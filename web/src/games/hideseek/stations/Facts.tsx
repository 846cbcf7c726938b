import { useLookup } from "../lookup";
import type { StationId } from "../map/network";
import { useView } from "../view";

/** The facts that photo and precision questions reveal, by their names in `get_station_info`. */
const PHOTOS = ["terrain", "setting", "water", "climate"];
const PRECISION = ["country", "operator", "lines", "capital", "coast", "border", "alphabet"];

/** Words for the facts whose own names do not say enough. */
const LABELS: Record<string, string> = {
  alphabet: "first letter",
  elevation: "height",
  nearest_city: "nearest big city",
};

/** What a hider at this station would answer. It starts open if the rules hide the splits. */
export function Facts({ id }: { id: StationId }) {
  const needed = useView((view) => view.role === "seeker" && !view.rules_scene.show_splits);
  const { result } = useLookup("get_station_info", { station_id: id });
  const facts = Object.entries(result?.facts ?? {});
  if (facts.length === 0) return null;
  const among = (names: string[]) => facts.filter(([fact]) => names.includes(fact));
  const others = facts.filter(([fact]) => ![...PHOTOS, ...PRECISION].includes(fact));
  return (
    <details open={needed} className="text-sm">
      <summary className="text-muted">What a hider here would answer</summary>
      <Group title="Photos" facts={among(PHOTOS)} />
      <Group title="Precision" facts={among(PRECISION)} />
      <Group title="Matching and relative" facts={others} />
    </details>
  );
}

function Group({ title, facts }: { title: string; facts: [name: string, value: string][] }) {
  if (facts.length === 0) return null;
  return (
    <section aria-label={title} className="mt-1.5">
      <h3 className="eyebrow text-[0.65rem]">{title}</h3>
      <dl className="flex flex-wrap gap-x-3 text-[0.8rem] leading-snug">
        {facts.map(([fact, value]) => (
          <div key={fact} className="flex gap-1">
            <dt className="shrink-0 text-muted first-letter:uppercase">
              {LABELS[fact] ?? fact.replaceAll("_", " ")}
            </dt>
            <dd className="font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
