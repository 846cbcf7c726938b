import { Garden } from "./calm/Garden";
import { CallOut } from "./hud/CallOut";
import { Countdown } from "./hud/Countdown";
import { Feed } from "./hud/Feed";
import { Gauge } from "./hud/Gauge";
import { Header } from "./hud/Header";
import { Leaderboard } from "./hud/Leaderboard";
import { RouteMap } from "./hud/RouteMap";
import { Desk } from "./question/Desk";
import { Lanes } from "./scenes/Lanes";
import { Oval } from "./scenes/Oval";
import { Railway } from "./scenes/Railway";
import { useView } from "./session";
import { useRaceSounds } from "./sound/useRaceSounds";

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
  return (
    <div className="flex h-full flex-col overflow-hidden [container:race/size]">
      <Header />
      {calm ? (
        <div className="relative min-h-0 flex-1">
          <Garden />
        </div>
      ) : (
        <Race />
      )}
      <Desk />
    </div>
  );
}
