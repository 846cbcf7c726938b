import { LocateFixed, Minus, Plus } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { IconButton, useTheme } from "../../../shell";
import { useAtlas } from "../assets";
import { selectStation, useFocus, useShort, useWide } from "../focus";
import { useSession, useView } from "../view";
import { Credit } from "./Credit";
import { Drawing } from "./Drawing";
import { allVisible, moveCameraTo, stationPoints, targetKey, targetOf } from "./framing";
import { Legend } from "./Legend";
import { MapFailure } from "./MapFailure";
import { kindOf, previewTarget, usePreviewed } from "./outlines/preview";
import type { MapRenderer } from "./renderer";
import { greenStations, pointAt } from "./scene";
import { paletteFor } from "./style/palette";
import { useRenderer } from "./useRenderer";

/** The camera stops following the chase for this long after the player moves the map. */
const MANUAL_VIEW_MS = 8000;
const PREVIEW_DEBOUNCE_MS = 250;

/** The railway map. It is remounted when the theme changes. */
export function RailMap() {
  const theme = useTheme();
  const { imported, credit } = useAtlas().network;
  return (
    <>
      <ThemedMap key={theme} dark={theme === "dark"} />
      {imported && <Credit text={credit} />}
    </>
  );
}

function ThemedMap({ dark }: { dark: boolean }) {
  const atlas = useAtlas();
  const container = useRef<HTMLDivElement>(null);
  const palette = paletteFor(dark);
  const { renderer, error } = useRenderer(container, atlas, palette);
  const fog = useView((view) => view.curse?.kind === "fog_of_war" && view.role === "seeker");

  return (
    <div className="absolute inset-0" style={{ background: palette.land }}>
      <div ref={container} className="size-full" />
      {fog && <div className="hs-fog" />}
      {error && <MapFailure error={error}>You can still play with the station search.</MapFailure>}
      {renderer && (
        <>
          <Drawing renderer={renderer} />
          <Pointer renderer={renderer} />
          <Camera renderer={renderer} />
        </>
      )}
    </div>
  );
}

/** Selects the station that is clicked, and names the one under the mouse. */
function Pointer({ renderer }: { renderer: MapRenderer }) {
  const [hovered, setHovered] = useState<{ name: string; x: number; y: number } | null>(null);
  useEffect(() => {
    const { map } = renderer;
    const finger = matchMedia("(pointer: coarse)").matches;
    const listeners = [
      map.on("click", ({ point }) => {
        const station = renderer.stationAt(point, finger ? 28 : 16);
        selectStation(station?.id ?? null);
      }),
      map.on("mousemove", ({ point }) => {
        const station = finger || map.isMoving() ? null : renderer.stationAt(point, 16);
        map.getCanvas().style.cursor = station ? "pointer" : "";
        setHovered(station && { name: station.name, ...map.project(station) });
      }),
      map.on("mouseout", () => setHovered(null)),
      map.on("movestart", () => setHovered(null)),
    ];
    return () => {
      for (const listener of listeners) listener.unsubscribe();
    };
  }, [renderer]);
  if (!hovered) return null;
  return (
    <div
      className="sign pointer-events-none absolute -translate-x-1/2 whitespace-nowrap rounded-md px-2 py-0.5 font-display text-sm shadow-card"
      style={{ left: hovered.x, top: hovered.y - 36 }}
    >
      {hovered.name}
    </div>
  );
}

function Camera({ renderer }: { renderer: MapRenderer }) {
  const { map, home, fleet } = renderer;
  const session = useSession();
  const wide = useWide();
  const short = useShort();
  const target = useView(targetKey);
  const phase = useView((view) => `${view.round} ${view.phase}`);
  const sheet = useFocus((focus) => focus.panel !== null || focus.station !== null) && !wide;
  const cameraRequest = useFocus((focus) => focus.cameraRequest);
  const atlas = useAtlas();
  const previewed = usePreviewed();
  const previewKind = kindOf(previewed);
  const shown = useRef({ phase: "", touched: Number.NEGATIVE_INFINITY, framed: 0 });

  function currentTarget() {
    const { view } = session.store.getState();
    const [{ network }, now] = [fleet, session.now()];
    if (previewed.length === 0) return targetOf(view, network, now);
    const green = stationPoints(network, greenStations(view) ?? []);
    return previewTarget(previewed, atlas, pointAt(network, view.seekers_scene, now), green);
  }
  function showTarget(animate = true) {
    moveCameraTo(map, currentTarget(), home, animate);
    shown.current.framed = performance.now();
  }
  function showRequested() {
    if (!cameraRequest?.length || allVisible(map, cameraRequest)) return;
    moveCameraTo(map, cameraRequest, home, true);
    shown.current.framed = performance.now();
  }
  // If the player has moved the map since the camera last did, a resized card must not move it.
  const untouched = () => shown.current.touched < shown.current.framed;
  const follow = useEffectEvent(() => {
    const { station, journey } = useFocus.getState();
    const busy = performance.now() - shown.current.touched < MANUAL_VIEW_MS || station || journey;
    if (!busy || phase !== shown.current.phase) showTarget(shown.current.phase !== "");
    shown.current.phase = phase;
  });

  useEffect(() => {
    const moved = map.on("move", ({ originalEvent }) => {
      if (originalEvent) shown.current.touched = performance.now();
    });
    const resized = map.on("resize", () => follow());
    return () => {
      moved.unsubscribe();
      resized.unsubscribe();
    };
  }, [map]);
  useEffect(() => follow(), [target, sheet]);
  // Debounced, so that the camera stays still while the player steps through the questions.
  const showPreview = useEffectEvent(() => (previewed.length ? showTarget() : follow()));
  useEffect(() => {
    const timer = setTimeout(showPreview, PREVIEW_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [previewKind]);
  // On a phone the cards cover much of the map, so the camera adjusts when they change size.
  const onCardsResized = useEffectEvent((cards: ResizeObserverEntry[]) => {
    // A station's card grows as its journey and its facts arrive.
    if (useFocus.getState().journey && untouched()) return showRequested();
    const notices = cards.some(({ target }) => target.matches('[data-covers="top"]'));
    const covered = untouched() && !allVisible(map, currentTarget());
    if ((!wide && (notices || previewKind)) || covered) follow();
  });
  useEffect(() => {
    const watcher = new ResizeObserver((cards) => onCardsResized(cards));
    for (const card of document.querySelectorAll("[data-covers]")) watcher.observe(card);
    return () => watcher.disconnect();
  }, [wide, short, phase]);
  const onRequested = useEffectEvent(showRequested);
  useEffect(() => onRequested(), [cameraRequest]);

  return (
    <div className="card absolute top-2 right-2 flex flex-col rounded-xl sm:top-3 sm:right-3 short:top-2 short:right-2">
      <IconButton icon={LocateFixed} label="Show the chase" onClick={() => showTarget()} />
      {wide && (
        <IconButton
          icon={Plus}
          label="Zoom in"
          onClick={({ nativeEvent }) => map.zoomIn({}, { originalEvent: nativeEvent })}
        />
      )}
      {wide && (
        <IconButton
          icon={Minus}
          label="Zoom out"
          onClick={({ nativeEvent }) => map.zoomOut({}, { originalEvent: nativeEvent })}
        />
      )}
      <Legend />
    </div>
  );
}
