import { Pause, X } from "lucide-react";
import { useState } from "react";
import type { GameModule } from "../contract";
import { recall, remember } from "../memory";
import { useSession, useSessionState } from "../session/hooks";
import { Button, IconButton } from "../ui/Button";
import { useStage } from "./context";

/** The game's first-minute guide. It is no dialog, so the match can be played beside it. */
export function Guide() {
  const { module, guideOpen, openGuide } = useStage();
  const key = useSessionState((state) => `guided.${state.room.game}`);
  const playing = useSessionState((state) => !state.readOnly);
  if (!module.guide || !(guideOpen ?? (playing && !recall(key, false)))) return null;

  function close() {
    remember(key, true);
    openGuide(false);
  }
  return <Steps guide={module.guide} onClose={close} />;
}

/** Reading takes time that the clock would count. `resume` undoes only a pause made with `pause`. */
function useReadingPause(): { pause: (() => void) | null; resume(): void } {
  const session = useSession();
  const running = useSessionState(
    ({ host, room }) =>
      host && room.status === "playing" && room.clock !== "lockstep" && room.paused === null,
  );
  const [asked, setAsked] = useState(false);
  function pause() {
    setAsked(true);
    session.manage("pause", { paused: true });
  }
  function resume() {
    if (asked && session.store.getState().room.paused === "host")
      session.manage("pause", { paused: false });
  }
  return { pause: running ? pause : null, resume };
}

function Steps({ guide, onClose }: Required<Pick<GameModule, "guide">> & { onClose(): void }) {
  const view = useSessionState((state) => state.view);
  const steps = typeof guide === "function" ? guide(view) : guide;
  const [at, setAt] = useState(0);
  const { pause, resume } = useReadingPause();
  const step = steps[at];
  const last = at === steps.length - 1;
  if (!step) return null;

  function close() {
    resume();
    onClose();
  }
  return (
    <aside
      aria-label="How to play"
      className="card pointer-events-auto w-full max-w-sm animate-rise md:justify-self-end border-2 border-lamp p-3 pl-4 shadow-float"
    >
      <div className="flex items-start gap-2">
        <div aria-live="polite" className="min-w-0 flex-1">
          <h2 className="font-display text-lg">{step.title}</h2>
          <div className="text-sm leading-snug">{step.body}</div>
        </div>
        <IconButton icon={X} size="sm" label="Close the guide" onClick={close} />
      </div>
      <div className="mt-2 flex items-center gap-2">
        <p className="eyebrow flex-1 whitespace-nowrap">
          {at + 1} of {steps.length}
        </p>
        {pause && (
          <Button size="sm" icon={Pause} onClick={pause}>
            Pause to read
          </Button>
        )}
        {at > 0 && (
          <Button size="sm" variant="ghost" onClick={() => setAt(at - 1)}>
            Back
          </Button>
        )}
        <Button size="sm" variant="primary" onClick={last ? close : () => setAt(at + 1)}>
          {last ? "Got it" : "Next"}
        </Button>
      </div>
    </aside>
  );
}
