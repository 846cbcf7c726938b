import { useEffect, useRef } from "react";
import { UnitIcon } from "../art/Art";
import { BattleCards } from "../battles/BattleCard";
import { isRunning } from "../battles/battles";
import { hitPoints, idsOf, travellers } from "../commands";
import type { UnitView } from "../generated";
import { Meter } from "../parts/figures";
import { TimeLeft } from "../parts/items";
import { useMayAct, useReadout, useView } from "../session";
import { tables } from "../tables";
import { useUi } from "../uiState";
import { OrderButtons } from "./OrderButtons";

const DOING: Record<UnitView["doing"], string> = {
  idle: "Awaiting orders",
  moving: "On the move",
  exploring: "Exploring",
  settling: "Off to found a city",
  attacking: "Attacking",
  bombarding: "Bombarding",
  digging: "Digging trenches",
  aboard: "Aboard a launch",
};

/** `units` are the selected units, and `here` is all of your units on their tile. */
export function StackPanel({ units, here }: { units: UnitView[]; here: UnitView[] }) {
  const ui = useUi();
  const mayAct = useMayAct();
  const ids = idsOf(units);
  const orders = useReadout("list_orders", { unit_ids: ids })?.orders;
  const [first] = travellers(units);
  const whereabouts = useView(
    (view) => view.desk_scene?.spies.find(({ id }) => id === first?.id && !first.route)?.where,
  );
  const status = useRef<HTMLDivElement>(null);

  const sites = orders?.find(({ order }) => order === "found_city")?.targets.join() ?? "";
  useEffect(() => {
    ui.set({ sites: sites ? sites.split(",").map(Number) : [] });
    return () => ui.set({ sites: [] });
  }, [ui, sites]);
  if (!first) return null;

  const arrives = first.route?.times.at(-1);
  const row = tables.units[first.kind];
  const roster = [...here, ...units.filter((unit) => !here.includes(unit))];
  // On a phone the buttons may have scrolled what the units are doing out of sight.
  const showStatus = () => status.current?.scrollIntoView({ block: "nearest" });
  function toggle({ id, tile }: UnitView) {
    const kept = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
    if (kept.length > 0)
      ui.set({ selection: { tile, units: kept, showing: "units" }, aim: null, plan: null });
  }

  return (
    <>
      <div ref={status} className="flex scroll-mt-3 flex-wrap items-center gap-1.5">
        {roster.map((unit) => (
          <button
            key={unit.id}
            type="button"
            aria-pressed={ids.includes(unit.id)}
            aria-label={`${tables.units[unit.kind].name} ${unit.id}, ${unit.hp} hit points`}
            title={`${tables.units[unit.kind].name}, ${unit.hp} hit points`}
            onClick={() => toggle(unit)}
            className="grid gap-0.5 rounded-xl border-2 border-line px-1 pb-1 opacity-60 aria-pressed:border-lamp aria-pressed:bg-lamp/20 aria-pressed:opacity-100"
          >
            <UnitIcon kind={unit.kind} nation={unit.nation} />
            <Meter
              share={unit.hp / hitPoints(unit.kind)}
              fill={unit.hp * 2 > hitPoints(unit.kind) ? "bg-good" : "bg-bad"}
              className="h-1"
            />
          </button>
        ))}
        <p className="min-w-40 flex-1 pl-1 text-sm leading-snug">
          <b className="block">
            {DOING[first.doing]}
            {arrives !== undefined && first.doing !== "exploring" && (
              <>
                , <TimeLeft until={arrives} /> to go
              </>
            )}
          </b>
          <span className="text-muted">
            {whereabouts ??
              (row.defence > 0 && units.every(({ kind }) => kind === first.kind)
                ? `Attack ${row.attack} · Defence ${row.defence} · Speed ${row.speed}`
                : mayAct && "Choose a tile to go there.")}
          </span>
        </p>
      </div>
      {mayAct &&
        (orders ? (
          <OrderButtons orders={orders} unitIds={ids} onGiven={showStatus} />
        ) : (
          <div className="h-28" />
        ))}
      <BattleCards
        wanted={(battle) => isRunning(battle) && [first.tile, first.target].includes(battle.tile)}
      />
    </>
  );
}
