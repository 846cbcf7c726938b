import { t } from "@lingui/core/macro";
import { Download, Pause, Play, SkipBack, SkipForward, Trophy } from "lucide-react";
import { memo, useState } from "react";
import { useStore } from "zustand";
import { seatName } from "../format";
import { useNow, useRoom } from "../session/hooks";
import { seatChangeIn, seatChangeText } from "../session/seatChanges";
import { useStage } from "../stage/context";
import { SpeedSelect } from "../stage/controls";
import { ResultsDialog } from "../stage/Results";
import { IconButton } from "../ui/Button";
import { PROGRESS_STEPS, usePlayback, useProgress } from "./context";
import type { ReplaySession } from "./playback";
import type { Viewpoint } from "./views";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

interface ReplayBarProps {
  session: ReplaySession;
  viewpoint: Viewpoint;
  onViewpoint(viewpoint: Viewpoint): void;
  onSave(): void;
}

export function ReplayBar({ session, viewpoint, onViewpoint, onSave }: ReplayBarProps) {
  const { head, play, seek, timeline } = usePlayback();
  const { seats, outcome } = useRoom();
  const playing = useStore(head, (state) => state.playing);
  const speed = useStore(head, (state) => state.speed);
  const [results, setResults] = useState(false);
  const viewpoints: [Viewpoint, string][] = [
    ["everything", t`Everything shown`],
    ["spectator", t`As a spectator`],
    ...seats.map((_, seat): [Viewpoint, string] => {
      const name = seatName(seats, seat);
      return [seat, t`As ${name}`];
    }),
  ];

  function step(forward: boolean) {
    const { position } = head.getState();
    const { positions } = session.story;
    play(false);
    seek(
      forward
        ? (positions.find((at) => at > position) ?? timeline.duration)
        : (positions.findLast((at) => at < position) ?? 0),
    );
  }

  function showResults() {
    seek(timeline.duration);
    setResults(true);
  }

  return (
    <section
      aria-label={t`Replay controls`}
      className="sign flex flex-wrap items-center gap-x-3 gap-y-1 border-t px-2 py-2 sm:px-3 short:gap-y-0 short:py-0.5"
    >
      {/* Time runs to the right in every language, as it does in a video player. */}
      <div dir="ltr" className="flex min-w-0 flex-[99] basis-80 items-center gap-1">
        <IconButton
          icon={SkipBack}
          size="sm"
          label={t`Previous event`}
          onClick={() => step(false)}
        />
        <IconButton
          icon={playing ? Pause : Play}
          variant="primary"
          label={playing ? t`Pause` : t({ message: "Play", context: "starts a replay" })}
          onClick={() => play(!playing)}
        />
        <IconButton icon={SkipForward} size="sm" label={t`Next event`} onClick={() => step(true)} />
        <Scrubber session={session} />
      </div>
      <div className="flex min-w-0 flex-auto items-center gap-1.5">
        <SpeedSelect
          label={t`Playback speed`}
          speeds={SPEEDS}
          value={speed}
          onChange={(to) => head.setState({ speed: to })}
        />
        <select
          aria-label={t`Viewpoint`}
          className="input h-8 w-40 flex-1 px-1 font-semibold text-sm"
          value={viewpoints.findIndex(([each]) => each === viewpoint)}
          onChange={(event) =>
            onViewpoint(viewpoints[Number(event.target.value)]?.[0] ?? "everything")
          }
        >
          {viewpoints.map(([each, label], index) => (
            <option key={each} value={index}>
              {label}
            </option>
          ))}
        </select>
        <IconButton icon={Trophy} label={t`Results`} onClick={showResults} />
        <IconButton icon={Download} label={t`Save as a file`} onClick={onSave} />
      </div>
      {results && outcome && <ResultsDialog outcome={outcome} onClose={() => setResults(false)} />}
    </section>
  );
}

function Scrubber({ session }: { session: ReplaySession }) {
  const { seek, timeline } = usePlayback();
  const time = useStage().showTime(useNow());
  return (
    <>
      <div className="relative mx-2 flex min-w-0 flex-1">
        <input
          type="range"
          aria-label={t`Place in the replay`}
          aria-valuetext={time}
          max={PROGRESS_STEPS}
          value={useProgress() * PROGRESS_STEPS}
          onChange={(event) =>
            seek((event.target.valueAsNumber / PROGRESS_STEPS) * timeline.duration)
          }
          className="h-8 w-0 flex-1 cursor-pointer accent-lamp"
        />
        <SeatChangeMarks story={session.story} />
      </div>
      <span className="min-w-12 whitespace-nowrap text-right font-bold font-mono text-lamp text-sm">
        {time}
      </span>
    </>
  );
}

/** A mark over the scrubber wherever a seat changed hands. The side panel lists them too. */
const SeatChangeMarks = memo(function SeatChangeMarks({ story }: Pick<ReplaySession, "story">) {
  const { duration } = usePlayback().timeline;
  return (
    <div aria-hidden className="absolute inset-x-2 top-0">
      {[...story.entries.entries()].map(([index, entry]) => {
        const change = seatChangeIn(entry[5]);
        if (!change) return null;
        return (
          <span
            key={index}
            title={seatChangeText(change)}
            className="absolute size-2 -translate-x-1/2 rotate-45 bg-info"
            style={{ left: `${(100 * (story.positions[index] ?? 0)) / (duration || 1)}%` }}
          />
        );
      })}
    </div>
  );
});
