import { useState } from "react";
import { Segmented } from "../../../shell";
import { useSeat, useView } from "../session";
import { entries } from "../tables";
import { FILTERS, type FilterName } from "./filters";
import { Timeline } from "./Timeline";

export function Declassified() {
  const seat = useSeat();
  const secrets = useView((view) => view.timeline_scene ?? view.declassified_scene);
  const [chosen, setFilter] = useState<FilterName>("Yours");
  const names = entries(FILTERS).flatMap(([name]) =>
    name === "Yours" && seat === null ? [] : name,
  );
  const filter = names.includes(chosen) ? chosen : "All";
  const under = (name: FilterName) => secrets.filter((secret) => FILTERS[name](secret, seat));
  return (
    <section aria-label="Declassified" className="grid gap-3 border-t pt-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h3 className="-rotate-2 rounded border-2 border-bad px-2.5 py-0.5 font-bold font-mono text-bad uppercase tracking-widest">
          Declassified
        </h3>
        <Segmented
          hideLabel
          label="Show"
          value={filter}
          onChange={setFilter}
          options={names.map((name) => ({
            value: name,
            label: `${name} ${under(name).length}`,
          }))}
        />
      </div>
      <Timeline secrets={under(filter)} />
    </section>
  );
}
