/**
 * The screen has three layouts. The wide one has a sidebar of panels beside the map. On an upright
 * phone one card or panel at a time lies over the map, and on a sideways phone it is beside it.
 */

import { overflow } from "../cards/overflow";
import { RoundEnd } from "../endings/RoundEnd";
import { selectStation, useFocus, useShort, useTall, useWide } from "../focus";
import { lonLat } from "../map/network";
import { RailMap } from "../map/RailMap";
import { Prompt } from "../prompts/Prompt";
import { NewAnswer } from "../questions/Answers";
import { StationCard } from "../stations/StationCard";
import { StationSearch } from "../stations/StationSearch";
import { NewMessages } from "../team/NewMessages";
import { MapSwitch } from "../town/MapSwitch";
import { SpotCard } from "../town/SpotCard";
import { useShownTown } from "../town/shown";
import { TownView } from "../town/TownView";
import { useSession, useView } from "../view";
import { Header } from "./Header";
import { Notices } from "./Notices";
import { PanelBar, Sheet, SidePanels } from "./Panels";

const BESIDE_MAP =
  "pointer-events-auto absolute -inset-y-2 left-full ml-2 w-(--column) overflow-y-auto border-l bg-sunken p-1.5";

export function Layout() {
  const wide = useWide();
  const short = useShort();
  const tall = useTall();
  const replay = useSession().kind === "replay";
  const station = useFocus((focus) => focus.station);
  const reveal = useView((view) => view.reveal_scene);
  const result = useView((view) => view.results.at(-1));
  const ending = reveal && result && <RoundEnd result={result} reveal={reveal} />;
  const town = useShownTown();
  const crowded = useCrowded();
  const stationCard = station && <StationCard key={station} id={station} />;
  return (
    <div className="flex h-full flex-col overflow-hidden">
      <Header />
      <div
        className={`flex min-h-0 flex-1 [--column:18rem] min-[44rem]:[--column:21rem] ${wide || short ? "" : "flex-col"}`}
      >
        <div className="relative isolate min-w-0 flex-1 short:mr-(--column)">
          {town ? <TownView town={town} /> : <RailMap />}
          <div className="pointer-events-none absolute inset-2 flex flex-col justify-between gap-2 sm:inset-3 short:inset-2">
            <div
              className={`flex min-h-0 flex-col gap-2 ${wide ? "w-88 max-w-[calc(100%-3.5rem)]" : "mr-12 shrink-0"}`}
              data-covers={wide && station ? "left" : undefined}
            >
              <div className={town ? "contents" : "flex shrink-0 gap-2 empty:hidden"}>
                {!town && (wide || !ending) && <FindStation />}
                <MapSwitch />
              </div>
              {/* The town has no search box, so this space keeps messages clear of the toasts. */}
              <div className={town && !wide ? "min-h-10" : "contents"}>
                {!ending && !short && (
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
                      <Notices />
                    </div>
                    <NewAnswer />
                  </div>
                )}
              </div>
              <NewMessages key={String(Boolean(ending))} />
              {wide && stationCard}
            </div>
            {short && !ending && <NewAnswer />}
            {/* One element in all layouts, so that turning the phone keeps the state of the cards. */}
            <div
              data-covers={short ? undefined : "bottom"}
              className={`flex flex-col gap-2 ${short ? BESIDE_MAP : `mx-auto w-full max-w-xl justify-end ${wide ? "max-h-[calc(100%-3rem)] shrink-0" : "min-h-0"}`}`}
            >
              {!wide && stationCard}
              {town && <SpotCard town={town} />}
              <Prompt />
              {!wide && !ending && <Sheet />}
              {!wide && ending && !stationCard && (
                <div className="card pointer-events-auto flex max-h-[46dvh] flex-col overflow-hidden shadow-float short:max-h-none">
                  {ending}
                </div>
              )}
              {short && !ending && !crowded && (
                <div className="grid shrink-0 grid-cols-1 gap-2 empty:hidden">
                  <Notices />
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
        {!wide && !ending && <PanelBar />}
      </div>
    </div>
  );
}

/** Whether a phone is showing something large, so that the notices must give up their room. */
function useCrowded(): boolean {
  const wide = useWide();
  const open = useFocus(({ panel, station }) => panel !== null || station !== null);
  const discarding = useView(
    ({ hiding }) => !!hiding?.draw && overflow(hiding, hiding.draw.keep) > 0,
  );
  return !wide && (open || discarding);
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
