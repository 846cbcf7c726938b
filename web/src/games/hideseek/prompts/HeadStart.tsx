import { ClipboardList, Hourglass, MessagesSquare, TrainFront } from "lucide-react";
import { useEffect, useState } from "react";
import { Button, counted, useSessionState } from "../../../shell";
import { useNetwork } from "../assets";
import { openPanel, useWide } from "../focus";
import { duration } from "../format";
import { stationName } from "../map/network";
import { mayTalk } from "../team/Requests";
import { NORMAL_SPEED, nameOf, seekerCount, useView, type View } from "../view";
import { PromptCard } from "./PromptCard";

const SECONDS_A_TIP = 9;

function tipsFor(view: View): string[] {
  const { show_candidates, show_splits, endgame, head_start_talk } = view.rules_scene;
  const team = seekerCount(view) > 1;
  return [
    "Pick any station on the map now to see how the trains get there.",
    team && head_start_talk && "Make a plan now. A bot follows a request, or says why not.",
    show_candidates &&
      "Green stations will show where the hider could be. Each answer rules some out.",
    show_candidates &&
      `The best question splits the green stations in half. ${show_splits ? "The suggested ones come closest." : "Choose one to see its line on the map."}`,
    "You can ask from a moving train, so set off before you are sure.",
    team && "The seekers must agree on every question and every trip.",
    `Get off at the hider's station${endgame ? ", then search its town" : " to catch them"}. Riding through is not enough.`,
  ].filter((tip) => tip !== false);
}

/** The real seconds since the component mounted. */
function useStopwatch(): number {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const began = performance.now();
    const timer = setInterval(() => setSeconds(Math.round((performance.now() - began) / 1e3)), 1e3);
    return () => clearInterval(timer);
  }, []);
  return seconds;
}

/**
 * The seekers' prompt during the head start or a Move. Its timer and tips run in the browser alone,
 * because any update from the server would be a clue about the hider.
 */
export function HeadStart() {
  const view = useView();
  const network = useNetwork();
  const realtime = useSessionState((state) => state.room.clock !== "lockstep");
  const wide = useWide();
  const seconds = useStopwatch();
  const { move } = view;
  const hider = nameOf(view, view.hider);
  const from = stationName(network, move?.from_station ?? view.start_station);
  const length = move ? move.until - move.started : view.hiding_ends - view.rules_scene.starts_at;
  const realMinutes = Math.ceil(length / (NORMAL_SPEED * network.scale.time) / 60);
  const tips = tipsFor(view);
  const tip = Math.floor(seconds / SECONDS_A_TIP) % tips.length;
  return (
    <PromptCard
      icon={Hourglass}
      title={move ? `${hider} played Move` : `${hider} is hiding`}
      actions={
        !wide && (
          <>
            <Button icon={ClipboardList} onClick={() => openPanel("trains")}>
              Timetable
            </Button>
            {mayTalk(view) && seekerCount(view) > 1 && (
              <Button icon={MessagesSquare} onClick={() => openPanel("team")}>
                Make a plan
              </Button>
            )}
          </>
        )
      }
      aside={
        <span role="timer" aria-label="Time waited" className="font-mono text-muted text-sm">
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
        </span>
      }
    >
      <p className="text-ink">
        {move
          ? `They were at ${from}, and have ${duration(length)} to hide again. Your answers so far no longer count.`
          : `They have ${duration(length)} to ride the trains from ${from}.`}{" "}
        The hunt {move ? "goes on" : "starts"} as soon as they are hidden
        {realtime && `, within ${counted(realMinutes, "real minute")}`}.
      </p>
      <div aria-hidden className="hs-shuttle">
        <div>
          <TrainFront className="size-6 rounded-full bg-lamp p-1 text-on-lamp" />
        </div>
      </div>
      {/* All tips share one grid cell, so the card keeps the height of the longest. */}
      <div className="grid *:col-start-1 *:row-start-1">
        {tips.map((text, index) => (
          <p key={text} className={index === tip ? "animate-rise" : "invisible"}>
            <b>Tip:</b> {text}
          </p>
        ))}
      </div>
    </PromptCard>
  );
}
