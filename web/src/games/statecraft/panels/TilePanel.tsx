import { Radiation } from "lucide-react";
import { Badge } from "../../../shell";
import { UnitIcon } from "../art/Art";
import { BattleCards } from "../battles/BattleCard";
import { TreatyWarning } from "../diplomacy/breachWarnings";
import { amount, money, people, span } from "../format";
import type { MapScene, TileYield, TownView } from "../generated";
import type { TileId } from "../map/hexes";
import { ReportCard } from "../nation/ReportCard";
import { ConfirmButton } from "../parts/controls";
import { Figure, Ledger, NationName, ResourceFigures, Section } from "../parts/figures";
import { useMayAct, useReadout, useSession, useView } from "../session";
import { tables, unitCounts } from "../tables";
import { DAMAGE_LABELS } from "./describe";

export function TilePanel({ scene, tile }: { scene: MapScene; tile: TileId }) {
  const readout = useReadout("inspect_tile", { tile });
  const mayAct = useMayAct();
  const report = useView((view) =>
    view.desk_scene?.reports.findLast((each) => each.kind === "city" && each.city_id === tile),
  );
  const [seen, town] = [scene.tiles[tile], scene.towns[tile]];
  if (!seen)
    return (
      <p className="text-muted text-sm">
        Nobody of yours has seen this place.{mayAct && " Send a unit, or launch a satellite."}
      </p>
    );
  const terrain = tables.terrain[seen.terrain];

  return (
    <>
      <div className="flex flex-wrap items-center gap-1.5 text-sm">
        {seen.owner === undefined ? (
          <span className="text-muted">Unclaimed</span>
        ) : (
          <NationName nation={seen.owner} />
        )}
        {town?.capital && <Badge tone="warn">Capital</Badge>}
        {!(tile in scene.sight) && <Badge>As last seen</Badge>}
        {town?.walls !== undefined && <Badge tone="bad">Walls {town.walls}%</Badge>}
        {DAMAGE_LABELS.map(
          ([damage, name]) =>
            seen[damage] && (
              <Badge key={damage} tone="bad">
                {name}
              </Badge>
            ),
        )}
        {seen.trenches && <Badge tone="info">Trenches</Badge>}
      </div>
      <BattleCards wanted={(battle) => battle.tile === tile} />
      {readout ? (
        readout.notes.length > 0 && <p className="text-sm">{readout.notes.join(" ")}</p>
      ) : (
        <Ledger
          lines={[
            ["To enter", span(terrain.hours)],
            ["Cover", `× ${terrain.cover}`],
          ]}
        />
      )}
      {Object.values(scene.foreign).map(
        (stack) =>
          stack.tile === tile && (
            <div
              key={stack.nation}
              className="flex flex-wrap items-center gap-x-3 rounded-xl bg-sunken px-3 py-1 text-sm"
            >
              <NationName nation={stack.nation} />
              {unitCounts(stack.units).map(([kind, count]) => (
                <span key={kind} className="flex items-center">
                  <UnitIcon kind={kind} nation={stack.nation} />
                  {tables.units[kind].name} × {count}
                </span>
              ))}
              <span className="text-muted">{stack.hp}% strength</span>
            </div>
          ),
      )}
      {readout?.output && <Yield output={readout.output} />}
      {report && <ReportCard report={report} />}
      {town && readout?.strike && <Strike town={town} whyNot={readout.strike.why_not} />}
    </>
  );
}

function Yield({ output }: { output: TileYield }) {
  const factor = (times: number) => (
    <span className={times < 1 ? "text-bad" : times > 1 ? "text-good" : ""}>
      × {+times.toFixed(2)}
    </span>
  );
  return (
    <Section title="Yield each day">
      <Ledger
        lines={[
          ["People", people(output.people)],
          ...output.factors.map(({ label, times }) => [label, factor(times)] as const),
        ]}
      />
      <p className="flex justify-end gap-3 border-t pt-1.5 font-bold">
        <ResourceFigures amounts={output.resources} />
        <Figure emblem="money" label="money">
          {output.money < 100 ? `${amount(output.money)}M` : money(output.money)}
        </Figure>
      </p>
    </Section>
  );
}

function Strike({ town, whyNot }: { town: TownView; whyNot: string | null }) {
  const session = useSession();
  return (
    <div className="grid gap-1">
      <ConfirmButton
        icon={Radiation}
        disabled={whyNot !== null}
        question={`Drop the bomb on ${town.name}?`}
        consequence={
          <>
            It wrecks the city, and turns every people against you.
            <TreatyWarning war nation={town.nation} />
          </>
        }
        onConfirm={() => session.call("nuclear_strike", { city_id: town.id })}
      >
        Nuclear strike
      </ConfirmButton>
      {whyNot && <p className="text-muted text-sm">{whyNot}</p>}
    </div>
  );
}
