import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { X } from "lucide-react";
import { memo, type ReactNode } from "react";
import { isTranslated } from "../catalogue";
import type { GameModule } from "../contract";
import { GeneratedScreen } from "../generated/GeneratedScreen";
import { English } from "../language/English";
import { useSessionState } from "../session/hooks";
import { Boundary } from "../ui/Boundary";
import { Button, IconButton } from "../ui/Button";
import { Notice } from "../ui/status";
import { useStage } from "./context";
import { Guide } from "./Guide";

interface StageProps {
  /** Shown while the side panel is open. */
  side: ReactNode;
  /** Floats over the screen. */
  overlay?: ReactNode;
  /** When this changes, the screen is remounted. */
  screenKey?: string;
  /** Bars under the screen. */
  children: ReactNode;
}

/** The window of a match or a replay: the game's screen, a side panel and bars. */
export function Stage({ side, overlay, screenKey, children }: StageProps) {
  const { module, sideOpen } = useStage();
  const translated = useSessionState((state) => isTranslated(state.room.game));
  return (
    <div className="flex h-dvh flex-col overflow-hidden">
      <div className="relative flex min-h-0 flex-1">
        <div className="relative isolate flex min-w-0 flex-1 flex-col">
          <div className="relative min-h-0 flex-1">
            <div className="absolute inset-0 isolate overflow-auto">
              <English unless={translated}>
                <GameScreen key={screenKey} Screen={module.Screen} />
              </English>
            </div>
            <div className="pointer-events-none absolute inset-x-3 top-20 grid justify-items-center gap-2 short:top-13">
              {overlay}
            </div>
          </div>
          <English unless={translated}>
            <Guide />
          </English>
        </div>
        {sideOpen && side}
      </div>
      {children}
    </div>
  );
}

/** If the game's screen fails, the match goes on in the generated one. */
const GameScreen = memo(function GameScreen({
  Screen = GeneratedScreen,
}: Partial<Pick<GameModule, "Screen">>) {
  return (
    <Boundary
      fallback={(_, retry) => (
        <GeneratedScreen>
          <Notice tone="bad">
            <Trans>The game's own screen failed, so this is the plain one.</Trans>{" "}
            <Button size="sm" onClick={retry}>
              <Trans>Try again</Trans>
            </Button>
          </Notice>
        </GeneratedScreen>
      )}
    >
      <Screen />
    </Boundary>
  );
});

/** A panel that sits beside the screen in a wide window, and covers it in a narrow one. */
export function SidePanel({
  title,
  tools,
  children,
}: {
  title: string;
  tools?: ReactNode;
  children: ReactNode;
}) {
  const { openSide } = useStage();
  return (
    <aside
      aria-label={title}
      className="flex w-full shrink-0 flex-col border-s bg-surface max-lg:absolute max-lg:inset-y-0 max-lg:end-0 max-lg:shadow-float sm:w-88"
    >
      <div className="flex items-center gap-1 py-2 pe-2 ps-4 short:py-0">
        <h2 className="flex-1 font-display text-lg">{title}</h2>
        {tools}
        <IconButton icon={X} label={t`Fold away`} onClick={() => openSide(false)} />
      </div>
      {children}
    </aside>
  );
}
