/** Warnings that an order would break a treaty or a promise. */
import { useState } from "react";
import { listedInEnglish, Notice, useNow } from "../../../shell";
import { date, dayOf } from "../format";
import type { PromiseView, UnitView, WarPact } from "../generated";
import { neighbours, type TileId } from "../map/hexes";
import { ConfirmDialog } from "../parts/controls";
import { useSession, useView, type View } from "../session";
import { nationName, tables } from "../tables";
import { relationsOf, relationWith, standingPromise } from "./relations";

const rules = tables.diplomacy;

function isBound(view: View, holder: number, kind: PromiseView["kind"]): boolean {
  return standingPromise(view, view.seat, holder, kind)?.broken === false;
}

/** Shown in the confirmation for leaving an alliance or declaring war. */
export function TreatyWarning({ nation, war = false }: { nation: number; war?: boolean }) {
  const view = useView();
  const now = useNow();
  if (relationWith(view, nation) === "war") return null;
  const { binding_until: binding, promises } = relationsOf(view);
  const until = binding[nation] ?? 0;
  const owed = promises.filter(({ giver, enemy }) => giver === view.seat && enemy === nation);
  return (
    <div className="mt-3 grid gap-2 empty:hidden">
      {now < until && (
        <Notice tone="warn">
          <b>This breaks a treaty</b>, which binds you until {date(until)}. Every nation will hold
          it against you.
        </Notice>
      )}
      {war && isBound(view, nation, "keep_out") && (
        <Notice tone="warn">
          <b>This breaks your promise to keep out</b>, and {nationName(nation)} will know it.
        </Notice>
      )}
      {war &&
        owed.map(({ holder }) => (
          <Notice key={holder} tone="good">
            This keeps your promise to {nationName(holder)}.
          </Notice>
        ))}
    </div>
  );
}

/** Warns when keeping a promise to join a war would break a treaty or another promise. */
export function PactWarning({ pact }: { pact?: WarPact }) {
  const view = useView();
  if (!pact) return null;
  const { nation, by_day: day } = pact;
  const bindingUntil = relationsOf(view).binding_until[nation] ?? 0;
  const keepOut = standingPromise(view, view.seat, nation, "keep_out");
  const costs = [
    relationWith(view, nation) === "alliance" && "leave your alliance",
    dayOf(bindingUntil) > day && "break a treaty",
    keepOut?.broken === false && dayOf(keepOut.until) > day && "break your promise to keep out",
  ].filter((cost) => cost !== false);
  if (costs.length === 0) return null;
  return (
    <Notice tone="warn">
      To make war on {nationName(nation)} by day {day}, you must {listedInEnglish(costs)}.
    </Notice>
  );
}

/** Confirms a spy operation that would break a promise. The caller must render `question`. */
export function useSpyingQuestion() {
  const session = useSession();
  const [asked, setAsked] = useState<{ holder: number; act(): void }>();
  const close = () => setAsked(undefined);
  function before(tile: TileId | undefined, act: () => void): void {
    const { view } = session.store.getState();
    const holder = tile === undefined ? undefined : view.scene?.tiles[tile]?.owner;
    if (holder !== undefined && isBound(view, holder, "no_spying")) setAsked({ holder, act });
    else act();
  }
  const question = asked && (
    <ConfirmDialog
      question={`Break your promise to ${nationName(asked.holder)}?`}
      action="Break it"
      onConfirm={asked.act}
      onClose={close}
    >
      You promised not to spy on them. They will know only if they trace it to you, but it goes on
      the record that is opened when the match ends.
    </ConfirmDialog>
  );
  return { before, question };
}

/** The nations on whose land a tile lies, or near whose land if it is unclaimed. */
function bordersAt(view: View, tile: TileId): number[] {
  const ownerOf = (each: TileId) => view.scene?.tiles[each]?.owner ?? [];
  let near = [tile];
  if (view.scene?.tiles[tile]?.owner === undefined) {
    for (let ring = 0; ring < rules.border_tiles; ring++)
      near = [...near, ...near.flatMap((each) => neighbours(view.map, each))].filter(
        (each) => each !== null,
      );
  }
  return near.flatMap(ownerOf);
}

const isAshoreSoldier = ({ kind, aboard }: UnitView) =>
  aboard === null && rules.soldiers.includes(kind);

/** How many of your soldiers will be at a nation's border once `march` has arrived. */
export function soldiersAtBorder(
  view: View,
  nation: number,
  march?: { units: readonly UnitView[]; to: TileId },
): number {
  // An army on its way to a common war does not count.
  const theirs = view.nations[nation]?.relations ?? [];
  if (theirs.some((relation, third) => relation === "war" && relationWith(view, third) === "war"))
    return 0;
  return Object.values(view.scene?.units ?? {})
    .map((unit) =>
      march?.units.some(({ id }) => id === unit.id)
        ? { ...unit, tile: march.to, aboard: null }
        : unit,
    )
    .filter((unit) => isAshoreSoldier(unit) && bordersAt(view, unit.tile).includes(nation)).length;
}

/** A warning if this move would put an army at a border that you promised to keep away from. */
export function campingBreach(view: View, units: readonly UnitView[], to: TileId): string | null {
  if (!units.some(({ kind }) => rules.soldiers.includes(kind))) return null;
  const holder = [...new Set(bordersAt(view, to))].find(
    (nation) =>
      isBound(view, nation, "keep_out") &&
      soldiersAtBorder(view, nation, { units, to }) >= rules.army,
  );
  if (holder === undefined) return null;
  return `Camping there for ${rules.nights_camped} nights breaks your promise to ${nationName(holder)}.`;
}
