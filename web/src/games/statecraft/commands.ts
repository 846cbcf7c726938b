/** What pointing at the map means. Whether an order is allowed is the server's to say. */
import { useMemo } from "react";
import { toast } from "../../shell";
import type { Point } from "./art/drawing";
import {
  type Aim,
  type Desk,
  fitsTwoPanels,
  isWide,
  type Plan,
  type Selection,
  useDesk,
} from "./desk";
import { campingBreach } from "./diplomacy/breaches";
import type { MapScene, UnitView } from "./generated";
import { toPage } from "./map/camera";
import { centre, neighbours, TILE_WIDTH, type TileId, tileUnder } from "./map/hexes";
import { groupsOf, stacksOf } from "./map/looks";
import { poseAt } from "./map/scene";
import { useSession } from "./session";
import { tables } from "./tables";

export const hitPoints = (kind: UnitView["kind"]) => tables.units[kind].hit_points;

/** Those of the chosen units that still exist. */
export function chosenUnits(
  units: MapScene["units"] | undefined,
  selection: Selection | null,
): UnitView[] {
  return (selection?.units ?? []).flatMap((id) => units?.[id] ?? []);
}

export const idsOf = (units: readonly UnitView[]) => units.map(({ id }) => id);

/** Those who move by themselves. Passengers who are chosen with their launch stay aboard. */
export const travellers = (units: readonly UnitView[]) =>
  units.filter(({ aboard }) => !units.some(({ id }) => id === aboard));

/** The element after the last one that matches, going round. */
const following = <T>(list: readonly T[], matches: (each: T) => boolean) =>
  list[(list.findLastIndex(matches) + 1) % list.length];

function createCommands(session: ReturnType<typeof useSession>, desk: Desk) {
  const view = () => session.store.getState().view;
  const allUnits = () => Object.values(view().scene?.units ?? {});
  const mayAct = () => !session.store.getState().readOnly && view().role !== "defeated";
  const chosen = () => chosenUnits(view().scene?.units, desk.store.getState().selection);
  const commanding = () =>
    mayAct() && desk.store.getState().selection?.showing === "units" && chosen().length > 0;
  /** Whether pointing at this tile means sending the chosen units there. */
  const isDestination = (tile: TileId) =>
    commanding() && chosen().some((unit) => unit.tile !== tile);

  function select(selection: Selection | null): void {
    const crowded = selection && !fitsTwoPanels();
    desk.set({ selection, aim: null, plan: null, ...(crowded && { feed: null }) });
    if (selection) reveal(selection.tile, selection.showing === "city" ? 0.18 : 0.4);
  }

  /**
   * Pans just enough to bring a tile out from under the panels. On a phone they leave only the
   * share `uncovered` of the map, at its top.
   */
  function reveal(tile: TileId, uncovered = 0.4): void {
    const shot = desk.camera.store.getState();
    const [x, y] = toPage(shot, centre(tile));
    const [left, bottom] = isWide()
      ? [
          y < shot.height / 4 && fitsTwoPanels() ? 40 : Math.min(400, shot.width * 0.65),
          shot.height - 90,
        ]
      : [40, shot.height * uncovered];
    const [dx, dy] = [
      Math.min(Math.max(x, left), shot.width - 40) - x,
      Math.min(Math.max(y, 60), bottom) - y,
    ];
    if (dx || dy) desk.camera.drag(dx, dy);
  }

  /** Zooms out, if need be, until all the tiles are clear of the panels. */
  function frame(tiles: readonly TileId[]): void {
    const shot = desk.camera.store.getState();
    const spans = ([0, 1] as const).map((axis) => tiles.map((tile) => centre(tile)[axis]));
    const [x = 0, y = 0] = spans.map((span) => (Math.min(...span) + Math.max(...span)) / 2);
    const [across = 0, down = 0] = spans.map(
      (span) => Math.max(...span) - Math.min(...span) + 2 * TILE_WIDTH,
    );
    desk.camera.lookAt(
      [x, y],
      Math.min(
        shot.zoom,
        (shot.width * (isWide() ? 0.6 : 1)) / across,
        (shot.height * 0.75) / down,
      ),
    );
  }

  /** Waits for a target, with the targets in sight. */
  function takeAim(aim: Aim): void {
    desk.set({ aim, plan: null });
    if (aim.targets.length > 0) frame(aim.targets);
  }

  /** All that can be chosen on a tile, in the order that repeated taps go through. */
  function choicesOn(tile: TileId): Selection[] {
    const stacks = groupsOf(allUnits().filter((unit) => unit.tile === tile)).map(
      (group): Selection => ({ tile, units: idsOf(group), showing: "units" }),
    );
    const ownCity = tile in (view().desk_scene?.cities ?? {});
    return ownCity
      ? [{ tile, units: [], showing: "city" }, ...stacks]
      : [...stacks, { tile, units: [], showing: "tile" }];
  }

  /** Chooses the first thing on a tile. */
  const look = (tile: TileId) => select(choicesOn(tile)[0] ?? null);

  /** Leaves any window for the map, with the tile in the middle. */
  function goTo(tile: TileId, units: readonly number[] = []): void {
    desk.camera.lookAt(centre(tile), Math.max(0.9, desk.camera.store.getState().zoom));
    desk.set({ window: null, report: null, pointed: null });
    if (units.length > 0) select({ tile, units, showing: "units" });
    else look(tile);
  }

  async function march(tile: TileId): Promise<void> {
    desk.set({ plan: null });
    const breach = campingBreach(view(), travellers(chosen()), tile);
    const marching = await session.call("move", { unit_ids: idsOf(chosen()), tile });
    if (marching && breach) toast(breach, "warn");
  }

  async function planTo(tile: TileId, units = chosen()): Promise<Plan> {
    const attempt = await session.attempt("plan_route", { unit_ids: idsOf(units), tile });
    if (!attempt.ok) return { tile, whyNot: attempt.refusal.message };
    return {
      tile,
      route: attempt.result.route.tiles,
      hours: attempt.result.arrives - session.now(),
    };
  }

  async function planBeside(tile: TileId): Promise<Plan | undefined> {
    const around = await Promise.all(
      neighbours(desk.grid, tile).flatMap((each) => (each === null ? [] : planTo(each))),
    );
    const [soonest] = around.filter((each) => "route" in each).sort((a, b) => a.hours - b.hours);
    if (soonest?.route.length === 1)
      return { tile, whyNot: "They are next to it, and ready for an operation." };
    return soonest && { ...soonest, tile };
  }

  /**
   * Where the chosen units can't go, spies are meant to stand beside the city, and a launch is
   * meant to land its passengers.
   */
  async function propose(tile: TileId): Promise<void> {
    const units = desk.store.getState().selection?.units;
    const stale = () => desk.store.getState().selection?.units !== units;
    const passengers = allUnits().filter(
      ({ aboard }) => aboard !== null && units?.includes(aboard),
    );
    let plan = await planTo(tile);
    if (
      "whyNot" in plan &&
      view().scene?.towns[tile] &&
      chosen().every(({ kind }) => kind === "spy")
    ) {
      plan = (await planBeside(tile)) ?? plan;
    } else if ("whyNot" in plan && passengers[0]) {
      const landing = await planTo(tile, passengers);
      if ("route" in landing && !stale()) {
        desk.set({
          plan: landing,
          selection: { tile: passengers[0].tile, units: idsOf(passengers), showing: "units" },
        });
      }
    }
    if (!stale()) desk.set({ plan });
  }

  function pick(tile: TileId): void {
    const { aim, plan, selection } = desk.store.getState();
    const choices = choicesOn(tile);
    if (aim && !aim.free && !aim.targets.includes(tile)) {
      toast("Choose one of the marked targets.");
    } else if (aim) {
      desk.set({ aim: null });
      aim.fire(tile);
    } else if (isDestination(tile)) {
      if (plan?.tile !== tile) void propose(tile);
      else if ("route" in plan) void march(plan.route.at(-1) ?? tile);
      else look(tile);
    } else {
      const current = (each: Selection) =>
        each.tile === (chosen()[0]?.tile ?? selection?.tile) &&
        each.showing === selection?.showing &&
        (each.showing !== "units" || each.units.some((id) => selection.units.includes(id)));
      select(following(choices, current) ?? null);
    }
  }

  /** A figure may be between two tiles, or beside a city, so it is tried before the tile under it. */
  function tap(point: Point): void {
    const { scene } = view();
    const { aim, selection } = desk.store.getState();
    const figure = (scene && !aim ? stacksOf(scene, selection?.units ?? [], hitPoints) : []).find(
      (stack) => {
        const [x, y] = poseAt(stack.path, session.now()).point;
        const [dx, dy] = [
          point[0] - x - stack.offset[0],
          point[1] - y - stack.offset[1] + 10 * stack.scale,
        ];
        return (
          stack.units.length > 0 && !stack.chosen && Math.hypot(dx, dy * 0.75) < 18 * stack.scale
        );
      },
    );
    const tile = tileUnder(desk.grid, point);
    // A garrison stands close to its city, and must not catch a tap that sends units there.
    const toCity = tile !== null && tile in (scene?.towns ?? {}) && isDestination(tile);
    if (figure && !toCity) select({ tile: figure.tile, units: figure.units, showing: "units" });
    else if (tile !== null) pick(tile);
  }

  return {
    select,
    look,
    /** Shows the tile itself or the city on it, whatever units stand there. */
    inspect(tile: TileId): void {
      const ownCity = tile in (view().desk_scene?.cities ?? {});
      select({ tile, units: [], showing: ownCity ? "city" : "tile" });
    },
    reveal,
    takeAim,
    goTo,
    pick,
    tap,
    march,
    /** Sends the chosen units at once, with no preview. */
    send(tile: TileId): void {
      if (desk.store.getState().aim) desk.set({ aim: null });
      else if (commanding()) void march(tile);
    },
    /** Undoes the last step of giving an order. */
    back(): void {
      const { aim, plan } = desk.store.getState();
      desk.set(aim || plan ? { aim: null, plan: null } : { selection: null });
    },
    nextStack(): void {
      const ids = idsOf(chosen());
      const group = following(groupsOf(allUnits()), (each) =>
        each.some(({ id }) => ids.includes(id)),
      );
      if (group?.[0]) goTo(group[0].tile, idsOf(group));
    },
    /** One at a time, for spies and settlers, whom an order uses up. */
    nextUnit(among: (unit: UnitView) => boolean): void {
      const ids = idsOf(chosen());
      const unit = following(allUnits().filter(among), ({ id }) => ids.includes(id));
      if (unit) goTo(unit.tile, [unit.id]);
    },
    nextCity(
      among: readonly TileId[] = Object.keys(view().desk_scene?.cities ?? {}).map(Number),
    ): void {
      const city = following(among, (tile) => tile === desk.store.getState().selection?.tile);
      if (city !== undefined) goTo(city);
    },
  };
}

export function useCommands() {
  const [session, desk] = [useSession(), useDesk()];
  return useMemo(() => createCommands(session, desk), [session, desk]);
}
