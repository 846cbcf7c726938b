import { Crosshair } from "lucide-react";
import { useState } from "react";
import { Button, Dialog, Notice, useGameInfo, useSessionState } from "../../shell";
import { DiplomacyWindow } from "./diplomacy/DiplomacyWindow";
import { Nations } from "./diplomacy/Nations";
import { Feed } from "./feed/Feed";
import { AlertBanner } from "./feed/News";
import { Dock } from "./hud/Dock";
import { Header } from "./hud/Header";
import { Reminders } from "./hud/Reminders";
import { useShortcuts } from "./hud/shortcuts";
import { MapView } from "./map/MapView";
import { Minimap } from "./map/Minimap";
import { MissionBar } from "./mission/MissionBar";
import { NationWindow } from "./nation/NationWindow";
import { ReportCard } from "./nation/ReportCard";
import { SelectionPanel } from "./panels/SelectionPanel";
import { useMayAct, useSession, useView } from "./session";
import { createUi, UiContext, useUi, useUiState } from "./uiState";

export function Screen() {
  const grid = useView((view) => view.map);
  const hasNews = useView((view) => view.desk_scene !== undefined);
  const [ui] = useState(() => createUi(grid, hasNews));
  return (
    <UiContext value={ui}>
      <div className="grid h-full grid-cols-1 grid-rows-[minmax(0,1fr)_auto]">
        <GameArea />
        <MissionBar />
      </div>
    </UiContext>
  );
}

function GameArea() {
  const hasMap = useView((view) => view.scene !== undefined);
  const isNation = useView((view) => view.desk_scene !== undefined);
  const defeated = useView((view) => view.role === "defeated");
  const mayAct = useMayAct();
  const aiming = useUiState((state) => state.aim !== null);
  const planning = useUiState((state) => state.plan !== null);
  const hasFeed = useUiState((state) => state.feed !== null);
  const showing = useUiState((state) => state.selection?.showing);
  useShortcuts();

  return (
    <div className="@container relative isolate flex h-full flex-col overflow-clip">
      <Header />
      <div className="flex min-h-0 flex-1 flex-col short:flex-row">
        <div className="relative min-h-0 min-w-0 flex-1">
          {hasMap ? <MapView /> : <SpectatorView />}
          <div className="pointer-events-none absolute inset-0 flex flex-col justify-end wide:grid wide:grid-cols-[22rem_1fr] wide:grid-rows-[auto_minmax(0,1fr)] wide:gap-x-3 wide:p-3 short:grid-cols-[min(21rem,55%)_1fr] short:p-1.5">
            <div
              className={`col-span-2 p-2 wide:p-0 wide:pb-2 short:min-h-0 short:pb-0 ${showing || hasFeed ? "short:*:hidden" : ""} ${hasFeed || (showing && showing !== "city") ? "narrow:hidden" : ""} ${showing ? "narrow:[@media(max-height:40rem)]:hidden" : ""}`}
            >
              {mayAct && !aiming && <Reminders />}
            </div>
            <div
              className={`flex min-h-0 flex-col justify-end ${showing === "city" ? "narrow:max-h-[68%]" : "narrow:max-h-[max(47%,min(60%,15rem))]"} ${aiming || planning ? "narrow:hidden" : ""} ${aiming ? "short:hidden" : ""} ${hasFeed ? "short:hidden" : ""}`}
            >
              <SelectionPanel />
            </div>
          </div>
          <div className="pointer-events-none absolute inset-0 flex flex-col-reverse items-end justify-between gap-2 wide:left-auto wide:w-86 wide:flex-col wide:p-3 wide:pb-21 @min-[76rem]:pb-3! short:left-0 short:w-[min(21.75rem,55%)] short:p-1.5">
            <div className="flex max-h-[70%] min-h-0 w-full flex-col wide:max-h-none">
              <Feed />
            </div>
            {hasMap && (
              <div className="absolute top-2 right-2 wide:static short:hidden">
                <Minimap />
              </div>
            )}
          </div>
          <div
            className={`pointer-events-none absolute inset-2 top-16 flex flex-col items-center gap-2 wide:bottom-22 wide:justify-end short:bottom-2 ${(showing && !aiming) || hasFeed ? "short:left-[min(22rem,56%)]" : ""}`}
          >
            {isNation && <AlertBanner />}
            {defeated && <DefeatNotice />}
            <AimPrompt />
          </div>
        </div>
        <Dock />
      </div>
      <Windows />
    </div>
  );
}

/** Spectators get no map when people are playing, since they could tell a player what is on it. */
function SpectatorView() {
  const live = useSession().kind === "live";
  return (
    <div tabIndex={0} className="absolute inset-0 overflow-y-auto p-3 pb-24 -outline-offset-2">
      <div className="mx-auto grid max-w-lg gap-3">
        <h2 className="font-display text-xl">The nations</h2>
        <Notice>
          You see what every nation knows: treaties, wars and public talk.{" "}
          {live
            ? "The map and all its secrets open in the replay."
            : "Choose another viewpoint to see the map."}
        </Notice>
        <Nations />
      </div>
    </div>
  );
}

function DefeatNotice() {
  const session = useSession();
  const speed = Math.max(...(useGameInfo()?.host_speeds ?? [1]));
  const mayHurry = useSessionState(
    ({ host, readOnly, room }) => host && !readOnly && room.speed < speed,
  );
  return (
    <Notice tone="warn" className="pointer-events-auto items-center shadow-card">
      Your nation has fallen. Every secret is declassified when the match ends.{" "}
      {mayHurry && (
        <Button size="sm" onClick={() => session.manage("speed", { speed })}>
          Hurry to the end
        </Button>
      )}
    </Notice>
  );
}

function AimPrompt() {
  const ui = useUi();
  const aim = useUiState((state) => state.aim);
  if (!aim) return null;
  return (
    <div
      role="status"
      className="sign pointer-events-auto narrow:mt-auto flex items-center gap-2.5 rounded-xl py-1.5 pr-1.5 pl-3 font-semibold shadow-float"
    >
      <Crosshair aria-hidden className="size-5 shrink-0 text-accent" />
      {aim.prompt}
      <Button size="sm" onClick={() => ui.set({ aim: null })}>
        Cancel
      </Button>
    </div>
  );
}

function Windows() {
  const ui = useUi();
  const open = useUiState((state) => state.window);
  const report = useUiState((state) => state.report);
  return (
    <>
      {open === "nation" && <NationWindow />}
      {open === "diplomacy" && <DiplomacyWindow />}
      {report && (
        <Dialog title="Your spies report" onClose={() => ui.set({ report: null })}>
          <ReportCard report={report} />
          <p className="mt-3 text-muted text-sm">
            It is filed under Intelligence. A nation with counter-intelligence may have fed them
            lies.
          </p>
        </Dialog>
      )}
    </>
  );
}
