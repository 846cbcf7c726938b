import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Pause, X } from "lucide-react";
import { useState } from "react";
import type { GameModule } from "../contract";
import { direction, language } from "../language/active";
import { useSession, useSessionState } from "../session/hooks";
import { loadStored, saveStored } from "../storage";
import { Button, IconButton } from "../ui/Button";
import { useStage } from "./context";

/**
 * The game's short introduction. It is not a modal dialog, so the match can be played beside it. On
 * a phone it would cover what it describes, so there it sits below the screen.
 */
export function Guide() {
  const { module, guideOpen, openGuide } = useStage();
  const key = useSessionState((state) => `guided.${state.room.game}`);
  const playing = useSessionState(({ readOnly, view }) => !readOnly && !module.isTutorial?.(view));
  if (!module.guide || !(guideOpen ?? (playing && !loadStored(key, false)))) return null;

  function close() {
    saveStored(key, true);
    openGuide(false);
  }
  return <Steps guide={module.guide} onClose={close} />;
}

/** Lets the host pause while reading. `resume` undoes only a pause that `pause` made. */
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
  const settings = useSessionState((state) => state.room.settings);
  const steps = typeof guide === "function" ? guide(view, settings) : guide;
  const [wanted, setAt] = useState(0);
  // The steps depend on the view, so their number may shrink.
  const at = Math.min(wanted, steps.length - 1);
  const { pause, resume } = useReadingPause();
  const step = steps[at];
  const last = at === steps.length - 1;
  const [number, total] = [at + 1, steps.length];
  if (!step) return null;

  function close() {
    resume();
    onClose();
  }
  return (
    <aside
      aria-label={t`How to play`}
      className="z-10 shrink-0 border-lamp border-t-2 bg-surface p-3 ps-4 narrow:py-2 short:flex short:items-end short:gap-3 short:py-1 roomy:absolute roomy:top-20 roomy:end-3 roomy:w-sm roomy:animate-rise roomy:rounded-2xl roomy:border-2 roomy:shadow-float"
    >
      <div className="flex flex-1 items-start gap-2">
        <div aria-live="polite" className="min-w-0 flex-1 short:leading-none">
          <h2 className="font-display text-lg short:me-2 short:inline short:text-sm">
            {step.title}
          </h2>
          <div className="text-sm leading-snug short:inline short:text-xs">{step.body}</div>
        </div>
        <IconButton icon={X} size="sm" label={t`Close the guide`} onClick={close} />
      </div>
      <div
        lang={language}
        dir={direction}
        className="mt-2 flex items-center gap-2 short:mt-0 short:self-start"
      >
        <p className="eyebrow flex-1 whitespace-nowrap short:sr-only">
          <Trans>
            {number} of {total}
          </Trans>
        </p>
        {pause && (
          <Button size="sm" icon={Pause} onClick={pause}>
            <Trans>Pause to read</Trans>
          </Button>
        )}
        {at > 0 && (
          <Button size="sm" variant="ghost" onClick={() => setAt(at - 1)}>
            <Trans>Back</Trans>
          </Button>
        )}
        <Button size="sm" variant="primary" onClick={last ? close : () => setAt(at + 1)}>
          {last ? t`Got it` : t`Next`}
        </Button>
      </div>
    </aside>
  );
}
