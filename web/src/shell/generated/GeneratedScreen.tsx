import { Hourglass, Timer } from "lucide-react";
import type { ReactNode } from "react";
import { useCountdown, useNow, useRoom, useSessionState } from "../session/hooks";
import { useStage } from "../stage/context";
import { RoomControls } from "../stage/controls";
import { EventFeed } from "../stage/EventFeed";
import { Logo } from "../ui/Logo";
import { Section } from "../ui/Page";
import { Badge, Empty } from "../ui/status";
import { humanise, seatName } from "../words";
import { ToolForm } from "./ToolForm";
import { ValueView } from "./ValueView";

/** The screen shows the view by itself, and a lockstep room has a bar for waiting. */
const COVERED_TOOLS = ["get_visible_state", "wait"];

/** The screen of a game that brings none: its view, and a form for each tool. */
export function GeneratedScreen({ children }: { children?: ReactNode }) {
  const { title } = useStage();
  const { phase, role, seat: _, ...rest } = useSessionState((state) => state.view);
  // A game that has a screen of its own writes `todo` for programs, and not for people.
  if (children) delete rest.todo;
  const readOnly = useSessionState((state) => state.readOnly);
  const events = useSessionState((state) => state.events);
  const limits = useSessionState((state) => state.limits);
  const name = useSessionState(({ room, seat }) =>
    seat === null ? null : seatName(room.seats, seat),
  );

  return (
    <div className="flex h-full flex-col">
      <header className="sign flex min-h-14 items-center gap-2 border-lamp border-b-[3px] px-2 sm:gap-3 sm:px-3">
        <Logo className="size-10 max-sm:hidden" />
        <h1 className="min-w-0 flex-1 truncate font-display text-xl">{title}</h1>
        <GameTime />
        <RoomControls />
      </header>
      <main
        tabIndex={0}
        className="relative min-h-0 flex-1 overflow-y-auto p-4 -outline-offset-2 sm:p-6"
      >
        <div className={`mx-auto grid grid-cols-1 gap-4 ${readOnly ? "max-w-3xl" : "max-w-6xl"}`}>
          {children}
          <p className="flex flex-wrap items-center gap-2">
            {name && <bdi className="font-display text-2xl">{name}</bdi>}
            {typeof role === "string" && <Badge tone="info">{humanise(role)}</Badge>}
            {typeof phase === "string" && <Badge>Phase: {humanise(phase)}</Badge>}
            {Object.keys(limits).map((key) => (
              <Countdown key={key} limit={key} />
            ))}
          </p>
          <div className={`grid grid-cols-1 items-start gap-4 ${readOnly ? "" : "md:grid-cols-2"}`}>
            <div className="grid grid-cols-1 gap-4">
              <Section title="In view">
                <ValueView value={rest} />
              </Section>
              <Section title="News">
                <div tabIndex={0} className="max-h-56 overflow-y-auto">
                  <EventFeed items={events.map((event, key) => ({ event, key }))} />
                </div>
              </Section>
            </div>
            {!readOnly && <Actions phase={String(phase)} role={String(role)} />}
          </div>
        </div>
      </main>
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

function Actions({ phase, role }: { phase: string; role: string }) {
  const { seats } = useRoom();
  const tools = useStage().tools.filter(
    ({ name, roles, phases }) =>
      !COVERED_TOOLS.includes(name) &&
      (roles?.includes(role) ?? true) &&
      (phases?.includes(phase) ?? true),
  );
  return (
    <Section title="Your moves">
      <p className="mb-4 flex flex-wrap items-center gap-1.5 text-muted text-sm">
        Seat numbers:
        {[...seats.keys()].map((seat) => (
          <Badge key={seat}>
            {seat} is <bdi>{seatName(seats, seat)}</bdi>
          </Badge>
        ))}
      </p>
      <div className="divide-y">
        {tools.map((tool) => (
          <ToolForm key={tool.name} tool={tool} />
        ))}
      </div>
      {!tools.length && <Empty icon={Hourglass}>You have nothing to do just now.</Empty>}
    </Section>
  );
}
