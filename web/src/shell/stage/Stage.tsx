import { X } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { GameModule } from "../contract";
import { GeneratedScreen } from "../generated/GeneratedScreen";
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
  /** When it changes, the screen is mounted afresh. */
  screenKey?: string;
  /** Bars under the screen. */
  children: ReactNode;
}

/** The window of a match or a replay: the game's screen, a side panel and bars. */
export function Stage({ side, overlay, screenKey, children }: StageProps) {
  const { module, sideOpen } = useStage();
  return (
    <div className="flex h-dvh flex-col overflow-hidden">
      <div className="relative flex min-h-0 flex-1">
        <div className="relative isolate flex min-w-0 flex-1 flex-col">
          <div className="relative min-h-0 flex-1">
            <div className="absolute inset-0 isolate overflow-auto">
              <GameScreen key={screenKey} Screen={module.Screen} />
            </div>
            <div className="pointer-events-none absolute inset-x-3 top-20 grid justify-items-center gap-2 short:top-13">
              {overlay}
            </div>
          </div>
          <Guide />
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
            The game's own screen failed, so this is the plain one.{" "}
            <Button size="sm" onClick={retry}>
              Try again
            </Button>
          </Notice>
        </GeneratedScreen>
      )}
    >
      <Screen />
    </Boundary>
  );
});

/** Beside the screen where there is room, and over it where there is not. */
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
      className="flex w-full shrink-0 flex-col border-l bg-surface max-lg:absolute max-lg:inset-y-0 max-lg:right-0 max-lg:shadow-float sm:w-88"
    >
      <div className="flex items-center gap-1 py-2 pr-2 pl-4">
        <h2 className="flex-1 font-display text-lg">{title}</h2>
        {tools}
        <IconButton icon={X} label="Fold away" onClick={() => openSide(false)} />
      </div>
      {children}
    </aside>
  );
}
