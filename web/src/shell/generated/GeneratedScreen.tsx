import { Hourglass } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { humanise, listedInEnglish, seatName } from "../format";
import { useRoom, useSession, useSessionState } from "../session/hooks";
import { useStage } from "../stage/context";
import { EventFeed } from "../stage/EventFeed";
import { Section } from "../ui/Page";
import { Badge, Empty } from "../ui/status";
import { ScreenFrame } from "./ScreenFrame";
import { ToolForm } from "./ToolForm";
import { ValueView } from "./ValueView";

/** These need no form: the screen always shows the view, and a lockstep room has a Wait button. */
const TOOLS_WITHOUT_FORMS = ["get_visible_state", "wait"];

/**
 * A screen for any game: its view, its events, and a form for each tool. When it replaces a screen
 * that failed, `children` is the notice that says so.
 */
export function GeneratedScreen({ children }: { children?: ReactNode }) {
  const session = useSession();
  const { phase, role, seat: _, ...rest } = useSessionState((state) => state.view);
  // A game that has a screen of its own writes `todo` for programs, and not for people.
  if (children) delete rest.todo;
  const readOnly = useSessionState((state) => state.readOnly);
  const events = useSessionState((state) => state.events);
  const name = useSessionState(({ room, seat }) =>
    seat === null ? null : seatName(room.seats, seat),
  );
  useEffect(() => session.restoreEvents(), [session]);

  return (
    <ScreenFrame>
      <div tabIndex={0} className="relative h-full overflow-y-auto p-3 -outline-offset-2 sm:p-6">
        <div className={`mx-auto flex flex-col gap-4 ${readOnly ? "max-w-3xl" : "max-w-6xl"}`}>
          {children}
          <WhoseTurn />
          <p className="flex flex-wrap items-center gap-2">
            {name && <bdi className="min-w-0 break-words font-display text-2xl">{name}</bdi>}
            {typeof role === "string" && <Badge tone="info">{humanise(role)}</Badge>}
            {typeof phase === "string" && <Badge>Phase: {humanise(phase)}</Badge>}
          </p>
          <div
            className={`grid grid-cols-1 items-start gap-4 ${readOnly ? "" : "wide:grid-cols-2 wide:grid-rows-[auto_1fr]"}`}
          >
            <Section title="In view">
              <ValueView value={rest} />
            </Section>
            {!readOnly && (
              <div className="wide:row-span-2">
                <Moves phase={String(phase)} role={String(role)} />
              </div>
            )}
            <Section title="News">
              <div tabIndex={0} className="max-h-56 overflow-y-auto">
                <EventFeed items={events.map((event, key) => ({ event, key }))} />
              </div>
            </Section>
          </div>
        </div>
      </div>
    </ScreenFrame>
  );
}

/** A game says whose turn it is with `to_play` in its view: a seat, or a list of seats. */
function WhoseTurn() {
  const { seats, status } = useRoom();
  const toPlay = [useSessionState((state) => state.view.to_play)].flat();
  const ownSeat = useSessionState((state) => (state.readOnly ? null : state.seat));
  const playing = status === "playing" ? [...seats.keys()].filter((s) => toPlay.includes(s)) : [];
  const yours = playing.some((seat) => seat === ownSeat);
  const names = listedInEnglish(playing.map((seat) => seatName(seats, seat)));
  return (
    <span
      role="status"
      className={`sticky top-0 z-10 max-w-full self-center break-words rounded-full px-4 py-1 font-bold shadow-card empty:sr-only ${yours ? "bg-lamp text-on-lamp" : "bg-raised text-muted"}`}
    >
      {yours
        ? "Your turn"
        : playing.length > 0 && (
            <>
              Waiting for <bdi>{names}</bdi>
            </>
          )}
    </span>
  );
}

function Moves({ phase, role }: { phase: string; role: string }) {
  const tools = useStage().tools.filter(
    ({ name, roles, phases }) =>
      !TOOLS_WITHOUT_FORMS.includes(name) &&
      (roles?.includes(role) ?? true) &&
      (phases?.includes(phase) ?? true),
  );
  return (
    <Section title="Your moves">
      <div className="divide-y">
        {tools.map((tool) => (
          <ToolForm key={tool.name} tool={tool} />
        ))}
      </div>
      {!tools.length && <Empty icon={Hourglass}>You have nothing to do just now.</Empty>}
    </Section>
  );
}
