import { Play } from "lucide-react";
import { Button, Notice, useQuickStart, useSession, useTask } from "../../../shell";
import { FULL_MATCH } from "../card";
import { Declassified } from "../ending/Declassified";
import type { MissionView } from "../generated";
import { useView } from "../session";
import { Steps } from "./Steps";

/** The mission's results. They replace the scores, which mean little after five minutes. */
export function Debrief({ mission }: { mission: MissionView }) {
  const accomplished = mission.steps.every(({ status }) => status === "done");
  const fallen = useView((view) => view.role === "defeated");
  const live = useSession().kind === "live";
  const play = useQuickStart("statecraft");
  const { busy, error, run } = useTask();
  const shortfall = fallen ? "Your nation has fallen" : mission.current && "Time ran out";
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="sign flex flex-wrap items-center gap-3 rounded-xl p-4">
        <div className="min-w-52 flex-1">
          <h3 className="font-display text-2xl leading-tight">
            {accomplished ? "Mission accomplished" : (shortfall ?? "The mission is over")}
          </h3>
          <p className="text-muted text-sm">
            Below is what really happened. In a full match you also build cities and armies, and the
            others do all this to you.
          </p>
        </div>
        {live && (
          <Button
            variant="primary"
            icon={Play}
            busy={busy}
            onClick={() => run(() => play(FULL_MATCH))}
          >
            Play a full match
          </Button>
        )}
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      <Steps mission={mission} />
      <Declassified />
    </div>
  );
}
