import { Badge, type Tone } from "../../../shell";
import { UnitIcon } from "../art/Art";
import { dayOf } from "../format";
import type { BattleView } from "../generated";
import { Meter } from "../parts/figures";
import { useOwn } from "../session";
import { nationName, tables, unitCounts } from "../tables";
import { battleKey, battleTitle, useBattles } from "./battles";

const RESULTS: Record<NonNullable<BattleView["result"]> | "running", [string, Tone]> = {
  running: ["Under way", "warn"],
  won: ["Won", "good"],
  lost: ["Lost", "bad"],
  broken_off: ["Broken off", "neutral"],
};

/** A card for each of the nation's battles that is `wanted`, the latest first. */
export function BattleCards({ wanted }: { wanted(battle: BattleView): boolean }) {
  return useBattles()
    .filter(wanted)
    .reverse()
    .map((battle) => <BattleCard key={battleKey(battle)} battle={battle} />);
}

function BattleCard({ battle }: { battle: BattleView }) {
  const seat = useOwn((view) => view.seat);
  const title = useOwn((view) => battleTitle(view.scene, battle));
  const { enemy, attacking, began, lost, killed, result } = battle;
  // Between blows, a bomb or repairs may have changed the walls.
  const wallsNow = useOwn((view) => view.scene.towns[battle.tile]?.walls);
  const walls = battle.walls === null || result ? battle.walls : (wallsNow ?? battle.walls);
  const [status, tone] = RESULTS[result ?? "running"];
  const taken = result === (attacking ? "won" : "lost");
  return (
    <article
      aria-label={title}
      className="grid gap-1 rounded-xl border bg-raised px-3 py-2 text-sm"
    >
      <p className="flex items-center gap-2">
        <b className="min-w-0 flex-1 leading-tight">{title}</b>
        <span className="whitespace-nowrap text-muted text-xs">From day {dayOf(began)}</span>
        <Badge tone={tone}>{status}</Badge>
      </p>
      <dl className="grid grid-cols-[auto_1fr] items-center gap-x-3">
        <dt className="text-muted">You lost</dt>
        <Losses units={lost} nation={seat} none="No units" />
        <dt className="text-muted">{nationName(enemy)} lost</dt>
        <Losses
          units={killed}
          nation={enemy}
          none={walls !== null && attacking ? "Hidden inside the city" : "No units"}
        />
        {walls !== null && !taken && (
          <>
            <dt className="text-muted">Walls</dt>
            <dd className="flex items-center gap-2 font-semibold tabular-nums">
              <Meter share={walls / 100} fill="bg-bad" className="h-1.5 flex-1" />
              {walls}%
            </dd>
          </>
        )}
      </dl>
    </article>
  );
}

function Losses(props: { units: BattleView["lost"]; nation: number; none: string }) {
  const counts = unitCounts(props.units);
  return (
    <dd className="flex min-h-6 flex-wrap items-center justify-end gap-x-2 font-semibold">
      {counts.length === 0 && <span className="font-normal text-muted">{props.none}</span>}
      {counts.map(([kind, count]) => (
        <span key={kind} className="flex items-center whitespace-nowrap">
          <UnitIcon kind={kind} nation={props.nation} className="size-6" />
          {tables.units[kind].name} × {count}
        </span>
      ))}
    </dd>
  );
}
