import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import { humanise } from "../format";
import { useCountdown, useNow, useSessionState } from "../session/hooks";
import { useStage } from "../stage/context";
import { RoomControls } from "../stage/controls";
import { Logo } from "../ui/Logo";
import { Badge } from "../ui/status";

/** The header and the countdowns above a generated screen or a package's own screen. */
export function ScreenFrame({ children }: { children: ReactNode }) {
  const { title } = useStage();
  const limits = useSessionState((state) => state.limits);
  return (
    <div className="flex h-full flex-col">
      <header className="sign border-lamp border-b-[3px] px-2 sm:px-3">
        <div className="flex min-h-13 items-center gap-2 short:min-h-10 sm:gap-3">
          <Logo className="size-10 max-sm:hidden short:hidden" />
          <h1 className="min-w-0 flex-1 truncate font-display text-xl">{title}</h1>
          <GameTime />
          <RoomControls />
        </div>
        <p className="flex flex-wrap justify-center gap-2 pb-1.5 empty:hidden">
          {Object.keys(limits).map((key) => (
            <Countdown key={key} limit={key} />
          ))}
        </p>
      </header>
      <main className="relative min-h-0 flex-1">{children}</main>
    </div>
  );
}

function GameTime() {
  const { showTime } = useStage();
  return (
    <span
      role="timer"
      aria-label="Game time"
      className="rounded-md bg-sunken px-2 py-1 font-bold font-mono text-lamp"
    >
      {showTime(useNow())}
    </span>
  );
}

function Countdown({ limit }: { limit: string }) {
  return (
    <Badge tone="warn" icon={Timer}>
      {humanise(limit)}: {useCountdown(limit)?.left} s
    </Badge>
  );
}
