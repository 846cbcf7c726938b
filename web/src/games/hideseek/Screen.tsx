import { Thermometer } from "lucide-react";
import { useEffect } from "react";
import { Button, Loading, Notice, type Tone, toast, useGameEvent } from "../../shell";
import { AtlasContext, useMatchAtlas } from "./assets";
import { Curse } from "./cards/Curse";
import { overflow } from "./cards/overflow";
import { RoundEnd } from "./endings/RoundEnd";
import { resetFocus, selectStation, useFocus, useTall, useWide } from "./focus";
import { Header } from "./layout/Header";
import { PanelBar, Sheet, SidePanels } from "./layout/Panels";
import { lonLat } from "./map/network";
import { RailMap } from "./map/RailMap";
import { Prompt } from "./prompts/Prompt";
import { NewAnswer } from "./questions/Answers";
import { StationCard } from "./stations/StationCard";
import { StationSearch } from "./stations/StationSearch";
import { TripBanner } from "./stations/TripBanner";
import { NewMessages } from "./team/NewMessages";
import { MapSwitch } from "./town/MapSwitch";
import { SpotCard } from "./town/SpotCard";
import { useShownTown } from "./town/shown";
import { TownView } from "./town/TownView";
import { hiderIsMoving, nameOf, useSession, useView } from "./view";
import "./hideseek.css";

/** The events that are shown as toasts, because nothing else on the screen shows them. */
const TOASTS: Record<string, Tone> = {
  storm: "warn",
  strike: "warn",
  failed: "warn",
  declined: "info",
  rerouted: "warn",
  randomize: "warn",
  move: "warn",
  trap: "good",
  searched: "info",
};

export function Screen() {
  const session = useSession();
  const [atlas, retry] = useMatchAtlas();
  const phase = useView((view) => `${view.round} ${view.phase}`);
  useEffect(() => resetFocus, [phase]);
  useGameEvent(({ kind, text, data }) => {
    const { role, phase, hiding, seekers } = session.store.getState().view;
    const tone = data.deadlock ? "info" : TOASTS[kind];
    const ownCard = role === "hider" && (kind === "move" || kind === "randomize");
    const onBanner = [hiding, seekers].some((party) => party?.trip?.notice === text);
    if (tone && !ownCard && !onBanner) toast(text, tone);
    if (kind === "arrived" && role === "seeker" && phase === "seeking")
      toast(`${text} The hider is not here.`);
  });

  if (atlas === null) return <Loading label="Laying the tracks" />;
  if (typeof atlas === "string") {
    return (
      <div className="grid h-full place-content-center gap-3 p-4">
        <Notice tone="bad" className="max-w-lg">
          The map could not be loaded. {atlas}
        </Notice>
        <Button onClick={retry}>Try again</Button>
      </div>
    );
  }
  return (
    <AtlasContext value={atlas}>
      <Layout />
    </AtlasContext>
  );
}

function Layout() {
  const wide = useWide();
  const tall = useTall();
  const replay = useSession().kind === "replay";
  const station = useFocus((focus) => focus.station);
  const reveal = useView((view) => view.reveal_scene);
  const result = useView((view) => view.results.at(-1));
  const ending = reveal && result && <RoundEnd result={result} reveal={reveal} />;
  const town = useShownTown();
  const card = station && <StationCard key={station} id={station} />;
  return (
    <div className="flex h-full flex-col overflow-hidden">
      <Header />
      <div className="flex min-h-0 flex-1">
        <div className="relative isolate min-w-0 flex-1">
          {town ? <TownView town={town} /> : <RailMap />}
          <div className="pointer-events-none absolute inset-2 flex flex-col justify-between gap-2 sm:inset-3">
            <div
              className={`flex min-h-0 flex-col gap-2 ${wide ? "w-88 max-w-[calc(100%-3.5rem)]" : "mr-12 shrink-0"}`}
              data-covers={wide && station ? "left" : undefined}
            >
              <div className={town ? "contents" : "flex shrink-0 gap-2 empty:hidden"}>
                {!town && (wide || !ending) && <FindStation />}
                <MapSwitch />
              </div>
              {/* The town view has no search box, so this space keeps messages clear of the
                  toasts. */}
              <div className={town && !wide ? "min-h-10" : "contents"}>
                {!ending && <Notices />}
              </div>
              <NewMessages key={String(Boolean(ending))} />
              {wide && card}
            </div>
            <div
              data-covers="bottom"
              className={`mx-auto flex w-full max-w-xl flex-col justify-end gap-2 ${wide ? "max-h-[calc(100%-3rem)] shrink-0" : "min-h-0"}`}
            >
              {!wide && card}
              {town && <SpotCard town={town} />}
              <Prompt />
              {!wide && !ending && <Sheet />}
              {!wide && ending && !card && (
                <div className="card pointer-events-auto flex max-h-[46dvh] flex-col overflow-hidden shadow-float">
                  {ending}
                </div>
              )}
            </div>
          </div>
        </div>
        {wide && (
          <aside
            aria-label="Game"
            className={`flex w-80 shrink-0 flex-col border-l bg-surface ${replay ? "2xl:w-100" : "lg:w-100"}`}
          >
            {ending || <SidePanels tall={tall} />}
          </aside>
        )}
      </div>
      {!wide && !ending && <PanelBar />}
    </div>
  );
}

function FindStation() {
  return (
    <StationSearch
      label="Find a station"
      className="pointer-events-auto z-10 min-w-0 flex-1 rounded-lg shadow-card"
      onChoose={(station) => {
        selectStation(station.id);
        useFocus.setState({ cameraRequest: [lonLat(station)] });
      }}
    />
  );
}

/** What is going on just now: a trip, a curse, a fresh answer. */
function Notices() {
  const view = useView();
  const wide = useWide();
  const { panel, station } = useFocus();
  const discarding = view.hiding?.draw && overflow(view.hiding, view.hiding.draw.keep) > 0;
  const crowded = !wide && (panel !== null || station !== null || Boolean(discarding));
  const hiders = view.hiding && hiderIsMoving(view);
  const party = hiders ? view.hiding : view.seekers;
  const ours = view.role === (hiders ? "hider" : "seeker");
  const whose = hiders ? nameOf(view, view.hider) : "Seekers";
  return (
    <div
      hidden={crowded}
      data-notices
      data-covers={wide ? undefined : "top"}
      className="grid shrink-0 grid-cols-1 gap-2"
    >
      <div
        data-covers={station ? undefined : "top"}
        className="grid grid-cols-1 gap-2 empty:hidden"
      >
        {party?.trip && (
          <TripBanner
            trip={party.trip}
            aboard={party.aboard !== null}
            whose={ours ? undefined : whose}
          />
        )}
        {view.curse && <Curse curse={view.curse} />}
        {view.thermometer && (
          <Notice tone="info" icon={Thermometer} className="py-1.5 shadow-card">
            {view.thermometer.text}
          </Notice>
        )}
      </div>
      <NewAnswer />
    </div>
  );
}
