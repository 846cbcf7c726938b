import { Hourglass, TrainFront } from "lucide-react";
import { useEffect, useState } from "react";
import { counted, useSessionState } from "../../../shell";
import { useNetwork } from "../assets";
import { stationName } from "../map/network";
import { nameOf, USUAL_SPEED, useView } from "../view";
import { span } from "../wording";
import { Sign } from "./Sign";

const SECONDS_A_TIP = 9;

const CANDIDATE_TIPS = [
  "Green stations will show where the hider could be. Each answer rules some out.",
  "The best question splits the green stations in half. The suggested ones come closest.",
];
const TIPS = [
  "You can ask from a moving train, so set off before you are sure.",
  "You and your partner must agree on every question and every trip.",
  "To catch the hider, get off at their station. Riding through is not enough.",
  "Pick any station on the map now to see how the trains get there.",
];

/** Real seconds since this was first shown. */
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
 * The seekers' wait for the hider, in the head start or a Move. All that moves here follows the
 * browser's own clock: the server says nothing meanwhile, since any news would be a clue.
 */
export function HeadStart() {
  const view = useView();
  const network = useNetwork();
  const realtime = useSessionState((state) => state.room.clock !== "lockstep");
  const seconds = useStopwatch();
  const { move } = view;
  const hider = nameOf(view, view.hider);
  const from = stationName(network, move?.from_station ?? view.start_station);
  const length = move ? move.until - move.started : view.hiding_ends - view.rules_scene.starts_at;
  const realMinutes = Math.ceil(length / (USUAL_SPEED * network.scale.time) / 60);
  const tips = view.rules_scene.show_candidates ? [...CANDIDATE_TIPS, ...TIPS] : TIPS;
  const tip = Math.floor(seconds / SECONDS_A_TIP) % tips.length;
  return (
    <Sign
      icon={Hourglass}
      title={move ? `${hider} played Move` : `${hider} is hiding`}
      aside={
        <span role="timer" aria-label="Time waited" className="font-mono text-muted text-sm">
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
        </span>
      }
    >
      <p className="text-ink">
        {move
          ? `They were at ${from}, and have ${span(length)} to hide anew. Your answers so far no longer count.`
          : `They have ${span(length)} to ride the trains from ${from}.`}{" "}
        The hunt {move ? "goes on" : "starts"} as soon as they are hidden
        {realtime && `, within ${counted(realMinutes, "real minute")}`}.
      </p>
      <div aria-hidden className="hs-shuttle">
        <TrainFront className="size-6 rounded-full bg-lamp p-1 text-on-lamp" />
      </div>
      {/* They share a cell, so the sign keeps the height of the longest. */}
      <div className="grid *:col-start-1 *:row-start-1">
        {tips.map((text, index) => (
          <p key={text} className={index === tip ? "animate-rise" : "invisible"}>
            <b>Tip:</b> {text}
          </p>
        ))}
      </div>
    </Sign>
  );
}
