import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
} from "react";
import { useTheme } from "../../../shell";
import { useCommands } from "../commands";
import { MissionMarks } from "../mission/MissionMarks";
import { describeTile } from "../panels/describe";
import { useSession, useView } from "../session";
import { useUi, useUiState } from "../uiState";
import { OVERVIEW, toWorld } from "./camera";
import { listenToGestures } from "./gestures";
import { centre, columnOf, rowOf, tileAt, tileUnder } from "./hexes";
import { BattleMarkers, CityNames, PlanCallout, TargetButtons } from "./pins";
import { usePainter } from "./usePainter";

/** The background colour outside the map. */
const BEYOND = { light: "#b9c7dc", dark: "#0d1220" };

const STEPS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function MapView() {
  const session = useSession();
  const ui = useUi();
  const commands = useCommands();
  const theme = useTheme();
  const { grid, camera } = ui;
  const surface = useRef<HTMLDivElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const helpId = useId();
  usePainter(holder);

  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return;
    const measure = () => camera.resize(element.clientWidth, element.clientHeight);
    measure();
    const cities = Object.values(session.store.getState().view.desk_scene?.cities ?? {});
    const home = cities.find(({ capital }) => capital) ?? cities[0];
    if (home) camera.lookAt(centre(home.id), element.clientWidth > 1000 ? 1.35 : 0.95);
    else camera.showAll();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [camera, session]);

  useEffect(() => {
    if (!surface.current) return;
    const viewport = camera.store.getState;
    return listenToGestures(surface.current, camera, {
      tap: (at) => commands.tap(toWorld(viewport(), at)),
      command(at) {
        const tile = tileUnder(grid, toWorld(viewport(), at));
        if (tile !== null) commands.send(tile);
      },
      hover: (at) => ui.set({ pointed: at && tileUnder(grid, toWorld(viewport(), at)) }),
    });
  }, [camera, commands, ui, grid]);

  const aim = useUiState((state) => state.aim);
  const aimed = useRef(false);
  // Focus moves to the map while an order needs a target, and stays there afterwards.
  useEffect(() => {
    if (aim ? aim.targets.length === 0 : aimed.current) surface.current?.focus();
    aimed.current = aim !== null;
  }, [aim]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== surface.current || event.ctrlKey || event.metaKey || event.altKey) return;
    const { x, y } = camera.store.getState();
    const from = ui.store.getState().pointed ?? tileUnder(grid, [x, y]) ?? 0;
    const step = STEPS[event.key];
    if (step) {
      const to = tileAt(grid, columnOf(from) + step[0], rowOf(from) + step[1]) ?? from;
      ui.set({ pointed: to });
      commands.reveal(to);
    } else if (event.key === "Enter" || event.key === " ") commands.pick(from);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={surface}
      role="application"
      aria-label="Map"
      aria-describedby={helpId}
      tabIndex={0}
      onKeyDown={onKeyDown}
      className="group/map absolute inset-0 touch-none select-none overflow-clip -outline-offset-2"
      style={{ background: BEYOND[theme] }}
    >
      <div ref={holder} aria-hidden className="absolute inset-0" />
      <Pinboard>
        <MissionMarks />
        <CityNames />
        <BattleMarkers />
        <TargetButtons />
        <PlanCallout />
      </Pinboard>
      <p id={helpId} className="sr-only">
        The arrow keys point at a tile and Enter chooses it. N goes to the next units, C to the next
        city. Plus and minus zoom.
      </p>
      <Pointed />
    </div>
  );
}

/** Moves HTML elements with the camera without re-rendering. Children scale by `--zoom`. */
function Pinboard({ children }: { children: ReactNode }) {
  const { camera } = useUi();
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    function follow() {
      const { x, y, zoom, width, height } = camera.store.getState();
      if (!board.current) return;
      board.current.style.translate = `${Math.round(width / 2 - x * zoom)}px ${Math.round(height / 2 - y * zoom)}px`;
      board.current.style.setProperty("--zoom", String(zoom));
      board.current.toggleAttribute("data-far", zoom < OVERVIEW);
    }
    follow();
    return camera.store.subscribe(follow);
  }, [camera]);
  return (
    <div ref={board} data-pinboard className="group/board absolute top-0 left-0">
      {children}
    </div>
  );
}

function Pointed() {
  const tile = useUiState((state) => state.pointed);
  const words = useView(({ scene }) => (tile === null || !scene ? "" : describeTile(scene, tile)));
  return (
    <p
      aria-live="polite"
      className="sign pointer-events-none invisible absolute bottom-36 left-1/2 -translate-x-1/2 rounded-full px-3 py-1 text-sm empty:hidden group-focus-visible/map:visible"
    >
      {words}
    </p>
  );
}
