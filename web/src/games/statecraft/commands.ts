/** Turns clicks and keys on the map into selections and orders. The server validates the orders. */
import { useMemo } from "react";
import { toast } from "../../shell";
import type { Point } from "./art/drawing";
import { campingBreach } from "./diplomacy/breachWarnings";
import type { MapScene, UnitView } from "./generated";
import { toPage } from "./map/camera";
import { groupsOf, stacksOf } from "./map/fromView";
import { centre, neighbours, TILE_WIDTH, type TileId, tileUnder } from "./map/hexes";
import { poseAt } from "./map/scene";
import { useSession } from "./session";
import { tables } from "./tables";
import {
  type Aim,
  fitsTwoPanels,
  isWide,
  type Plan,
  type Selection,
  type Ui,
  useUi,
} from "./uiState";

export const hitPoints = (kind: UnitView["kind"]) => tables.units[kind].hit_points;

/** The selected units that still exist. */
export function chosenUnits(
  units: MapScene["units"] | undefined,
  selection: Selection | null,
): UnitView[] {
  return (selection?.units ?? []).flatMap((id) => units?.[id] ?? []);
}

export const idsOf = (units: readonly UnitView[]) => units.map(({ id }) => id);

/** The units that move by themselves. Passengers selected with their launch stay aboard. */
export const travellers = (units: readonly UnitView[]) =>
  units.filter(({ aboard }) => !units.some(({ id }) => id === aboard));

/** The element after the last match, wrapping around to the first. */
const nextAfter = <T>(list: readonly T[], matches: (each: T) => boolean) =>
  list[(list.findLastIndex(matches) + 1) % list.length];

function createCommands(session: ReturnType<typeof useSession>, ui: Ui) {
  const view = () => session.store.getState().view;
  const allUnits = () => Object.values(view().scene?.units ?? {});
  const mayAct = () => !session.store.getState().readOnly && view().role !== "defeated";
  const chosen = () => chosenUnits(view().scene?.units, ui.store.getState().selection);
  const commanding = () =>
    mayAct() && ui.store.getState().selection?.showing === "units" && chosen().length > 0;
  /** Whether pointing at this tile means sending the chosen units there. */
  const isDestination = (tile: TileId) =>
    commanding() && chosen().some((unit) => unit.tile !== tile);

  function select(selection: Selection | null): void {
    const crowded = selection && !fitsTwoPanels();
    ui.set({ selection, aim: null, plan: null, ...(crowded && { feed: null }) });
    if (selection) reveal(selection.tile, selection.showing === "city" ? 0.18 : 0.33);
  }

  /**
   * Pans just enough to bring a tile out from under the panels. On a phone they leave only the
   * share `uncovered` of the map, at its top.
   */
  function reveal(tile: TileId, uncovered = 0.4): void {
    const viewport = ui.camera.store.getState();
    const [x, y] = toPage(viewport, centre(tile));
    const [left, bottom] = isWide()
      ? [
          y < viewport.height / 4 && fitsTwoPanels() ? 40 : Math.min(400, viewport.width * 0.65),
          viewport.height - 90,
        ]
      : [40, viewport.height * uncovered];
    const [dx, dy] = [
      Math.min(Math.max(x, left), viewport.width - 40) - x,
      Math.min(Math.max(y, 60), bottom) - y,
    ];
    if (dx || dy) ui.camera.drag(dx, dy);
  }

  /** Zooms out, if need be, until all the tiles are clear of the panels. */
  function frame(tiles: readonly TileId[]): void {
    const viewport = ui.camera.store.getState();
    const spans = ([0, 1] as const).map((axis) => tiles.map((tile) => centre(tile)[axis]));
    const [x = 0, y = 0] = spans.map((span) => (Math.min(...span) + Math.max(...span)) / 2);
    const [across = 0, down = 0] = spans.map(
      (span) => Math.max(...span) - Math.min(...span) + 2 * TILE_WIDTH,
    );
    ui.camera.lookAt(
      [x, y],
      Math.min(
        viewport.zoom,
        (viewport.width * (isWide() ? 0.6 : 1)) / across,
        (viewport.height * 0.75) / down,
      ),
    );
  }

  /** Starts choosing an order's target, and brings the possible targets into view. */
  function takeAim(aim: Aim): void {
    ui.set({ aim, plan: null });
    if (aim.targets.length > 0) frame(aim.targets);
  }

  /** Everything selectable on a tile, in the order that repeated taps cycle through. */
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

  /** Closes any window, centres the map on the tile, and selects the units or the tile. */
  function goTo(tile: TileId, units: readonly number[] = []): void {
    ui.camera.lookAt(centre(tile), Math.max(0.9, ui.camera.store.getState().zoom));
    ui.set({ window: null, report: null, pointed: null });
    if (units.length > 0) select({ tile, units, showing: "units" });
    else look(tile);
  }

  async function march(tile: TileId): Promise<void> {
    ui.set({ plan: null });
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
      neighbours(ui.grid, tile).flatMap((each) => (each === null ? [] : planTo(each))),
    );
    const [soonest] = around.filter((each) => "route" in each).sort((a, b) => a.hours - b.hours);
    if (soonest?.route.length === 1)
      return { tile, whyNot: "They are next to it, and ready for an operation." };
    return soonest && { ...soonest, tile };
  }

  /**
   * Previews a move. If the selected units can't enter the tile, spies get a route to a tile beside
   * the city, and a launch offers to land its passengers.
   */
  async function previewMove(tile: TileId): Promise<void> {
    const units = ui.store.getState().selection?.units;
    const stale = () => ui.store.getState().selection?.units !== units;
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
        ui.set({
          plan: landing,
          selection: { tile: passengers[0].tile, units: idsOf(passengers), showing: "units" },
        });
      }
    }
    if (!stale()) ui.set({ plan });
  }

  function pick(tile: TileId): void {
    const { aim, plan, selection } = ui.store.getState();
    const choices = choicesOn(tile);
    if (aim && !aim.free && !aim.targets.includes(tile)) {
      toast("Choose one of the marked targets.");
    } else if (aim) {
      ui.set({ aim: null });
      aim.fire(tile);
    } else if (isDestination(tile)) {
      if (plan?.tile !== tile) void previewMove(tile);
      else if ("route" in plan) void march(plan.route.at(-1) ?? tile);
      else look(tile);
    } else {
      const current = (each: Selection) =>
        each.tile === (chosen()[0]?.tile ?? selection?.tile) &&
        each.showing === selection?.showing &&
        (each.showing !== "units" || each.units.some((id) => selection.units.includes(id)));
      select(nextAfter(choices, current) ?? null);
    }
  }

  /**
   * Hit-tests unit figures before tiles, since a figure may stand between tiles or beside a city.
   */
  function tap(point: Point): void {
    const { scene } = view();
    const { aim, selection } = ui.store.getState();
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
    const tile = tileUnder(ui.grid, point);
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
      if (ui.store.getState().aim) ui.set({ aim: null });
      else if (commanding()) void march(tile);
    },
    /** Undoes the last step of giving an order. */
    back(): void {
      const { aim, plan } = ui.store.getState();
      ui.set(aim || plan ? { aim: null, plan: null } : { selection: null });
    },
    nextStack(): void {
      const ids = idsOf(chosen());
      const group = nextAfter(groupsOf(allUnits()), (each) =>
        each.some(({ id }) => ids.includes(id)),
      );
      if (group?.[0]) goTo(group[0].tile, idsOf(group));
    },
    /** One at a time, for spies and settlers, whom an order uses up. */
    nextUnit(among: (unit: UnitView) => boolean): void {
      const ids = idsOf(chosen());
      const unit = nextAfter(allUnits().filter(among), ({ id }) => ids.includes(id));
      if (unit) goTo(unit.tile, [unit.id]);
    },
    nextCity(
      among: readonly TileId[] = Object.keys(view().desk_scene?.cities ?? {}).map(Number),
    ): void {
      const city = nextAfter(among, (tile) => tile === ui.store.getState().selection?.tile);
      if (city !== undefined) goTo(city);
    },
  };
}

export function useCommands() {
  const [session, ui] = [useSession(), useUi()];
  return useMemo(() => createCommands(session, ui), [session, ui]);
}
