import { type RefObject, useEffect, useState } from "react";
import { useGameEvent, useTheme } from "../../../shell";
import { CLOUD_COLOURS } from "../art/terrain";
import { chosenUnits, hitPoints } from "../commands";
import { useSession, useView } from "../session";
import { useUi, useUiState } from "../uiState";
import { landOf, stacksOf } from "./fromView";
import { Painter } from "./painter";

const BURSTS = {
  sabotage: "sabotage",
  bomb: "uranium",
  satellite: "satellite",
  ruins: "money",
  capture: "fire",
  city: "star",
} as const;

/** Puts the map's canvas in `holder`, and keeps it up to date. */
export function usePainter(holder: RefObject<HTMLElement | null>): void {
  const session = useSession();
  const { grid, camera } = useUi();
  const [painter, setPainter] = useState<Painter>();
  const [fault, setFault] = useState<unknown>();
  if (fault) throw fault;

  useEffect(() => {
    const clock = { now: () => session.now(), running: () => session.store.getState().speed > 0 };
    const made = Painter.create(grid, camera, clock);
    made.then((ready) => {
      holder.current?.append(ready.canvas);
      setPainter(ready);
    }, setFault);
    return () => void made.then((ready) => ready.destroy(), setFault);
  }, [session, grid, camera, holder]);

  const theme = useTheme();
  const tiles = useView((view) => view.scene?.tiles);
  const sight = useView((view) => view.scene?.sight);
  const towns = useView((view) => view.scene?.towns);
  const walled = useView((view) =>
    Object.values(view.desk_scene?.cities ?? {})
      .flatMap(({ id, buildings }) => (buildings.fortress ? id : []))
      .join(),
  );
  useEffect(() => {
    const land =
      tiles && sight && towns
        ? landOf(grid, { tiles, sight, towns }, walled.split(",").map(Number))
        : new Map();
    painter?.showLand(land, CLOUD_COLOURS[theme]);
  }, [painter, grid, tiles, sight, towns, walled, theme]);

  const units = useView((view) => view.scene?.units);
  const foreign = useView((view) => view.scene?.foreign);
  const selection = useUiState((state) => state.selection);

  useEffect(() => {
    const chosen = selection?.showing === "units" ? selection.units : [];
    if (units && foreign && towns)
      painter?.showStacks(stacksOf({ units, foreign, towns }, chosen, hitPoints));
  }, [painter, units, foreign, towns, selection]);
  useEffect(() => session.store.subscribe(() => painter?.followClock()), [painter, session]);

  const aim = useUiState((state) => state.aim);
  const plan = useUiState((state) => state.plan);
  const sites = useUiState((state) => state.sites);
  const pointed = useUiState((state) => state.pointed);
  const leader = selection?.showing === "units" ? chosenUnits(units, selection)[0] : undefined;
  useEffect(() => {
    const steps = leader?.route?.tiles ?? [];
    painter?.showOverlay({
      selected: plan?.tile ?? (leader?.route ? null : (selection?.tile ?? null)),
      pointed,
      targets: aim && !aim.free ? aim.targets : [],
      sites,
      route: steps.slice(Math.max(0, steps.indexOf(leader?.tile ?? -1))),
      preview: plan && "route" in plan ? plan.route : [],
    });
  }, [painter, selection, leader, aim, plan, sites, pointed]);

  const clashes = useView((view) => view.scene?.clashes);
  useEffect(() => painter?.showClashes(clashes ?? []), [painter, clashes]);
  useGameEvent(({ kind, data }) => {
    if (kind in BURSTS && typeof data.tile === "number")
      painter?.burst(data.tile, BURSTS[kind as keyof typeof BURSTS]);
  });
}
