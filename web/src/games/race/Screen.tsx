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

/** Below this size the route map is hidden and the feed has one line, or they would hide the race. */
const SMALL_SCREEN_PX = 360;

/**
 * `tall` stacks the track, the question and the pad. `wide` puts the question beside the pad, under
 * the track. `split`, for a phone in landscape, puts the track beside them both.
 */
function layoutFor(width: number, height: number): "tall" | "wide" | "split" {
  if (width <= 1.1 * height) return "tall";
  return height < 480 && width >= 540 ? "split" : "wide";
}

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
  const layout = layoutFor(width, height);
  return (
    <div
      ref={screen}
      className="race-screen flex h-full touch-manipulation select-none flex-col overflow-hidden"
      style={{ "--screen-width": `${width}px`, "--screen-height": `${height}px` } as CSSProperties}
      data-layout={layout}
      data-small={Math.min(width, height) < SMALL_SCREEN_PX || layout === "split"}
    >
      <Header />
      <div className={`flex min-h-0 flex-1 ${layout === "split" ? "" : "flex-col"}`}>
        <div className="flex min-h-0 min-w-0 flex-1 flex-col">
          {calm ? (
            <div className="relative min-h-0 flex-1">
              <Garden />
            </div>
          ) : (
            <Race />
          )}
        </div>
        <QuestionPanel />
      </div>
    </div>
  );
}
