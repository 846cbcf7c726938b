import { type CSSProperties, useRef } from "react";
import { Garden } from "./calm/Garden";
import { CallOut } from "./hud/CallOut";
import { Countdown } from "./hud/Countdown";
import { Feed } from "./hud/Feed";
import { Gauge } from "./hud/Gauge";
import { Header } from "./hud/Header";
import { Leaderboard } from "./hud/Leaderboard";
import { RouteMap } from "./hud/RouteMap";
import { QuestionPanel } from "./question/QuestionPanel";
import { Lanes } from "./scenes/Lanes";
import { Oval } from "./scenes/Oval";
import { Railway } from "./scenes/Railway";
import { useSize } from "./scenes/useSize";
import { useView } from "./session";
import { useRaceSounds } from "./sound/useRaceSounds";

/** A screen lower than this, in pixels, is a phone in landscape. */
const SHORT_HEIGHT = 480;

function Race() {
  const style = useView((view) => view.course.style);
  const route = useView((view) => view.route);
  const seat = useView((view) => view.seat);
  return (
    <>
      <Leaderboard />
      <div className="relative min-h-0 flex-1">
        {route ? <Railway route={route} /> : style === "survival" ? <Oval /> : <Lanes />}
        {route && seat !== undefined && <Gauge seat={seat} topSpeed={route.top_speed} />}
        {/* The tracks run left to right in every language, and the news must not hide what is ahead. */}
        <div dir="ltr" className="pointer-events-none absolute inset-2 flex flex-col gap-1.5">
          {route && <RouteMap route={route} />}
          <div className="flex min-h-0 flex-row-reverse flex-wrap items-start gap-x-2 gap-y-1">
            {route && <CallOut key={route.number} route={route} />}
            <Feed />
          </div>
        </div>
        <Countdown />
      </div>
    </>
  );
}

export function Screen() {
  const calm = useView((view) => view.course.style === "calm");
  useRaceSounds();
  // The screen is measured, since a replay's controls or a side panel may share the window.
  const screen = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(screen);
  return (
    <div
      ref={screen}
      className="race-screen flex h-full touch-manipulation select-none flex-col overflow-hidden"
      style={{ "--screen-width": `${width}px`, "--screen-height": `${height}px` } as CSSProperties}
      data-landscape={width > 1.1 * height}
      data-short={height < SHORT_HEIGHT}
    >
      <Header />
      {calm ? (
        <div className="relative min-h-0 flex-1">
          <Garden />
        </div>
      ) : (
        <Race />
      )}
      <QuestionPanel />
    </div>
  );
}
