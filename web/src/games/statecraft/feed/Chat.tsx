import { Lock, MessageSquare, SendHorizontal } from "lucide-react";
import { type FormEvent, useState } from "react";
import { Badge, Empty, IconButton, standInName, useRoom } from "../../../shell";
import { dayOf } from "../format";
import type { Message } from "../generated";
import { NationPicker } from "../parts/controls";
import { NationName } from "../parts/figures";
import { useMayAct, useSeat, useSession, useView, type View } from "../session";
import { nationName } from "../tables";
import { useUi, useUiState } from "../uiState";

export const chatOf = (view: View) => view.desk_scene?.chat ?? view.public_chat_scene;

/** A message's sort key. Replays from release 0.1.0 have no numbers, so the hour is used. */
export const placeInChat = (line: Message) => line.number ?? line.at;

export function Chat() {
  const messages = useView(chatOf);
  const mayAct = useMayAct();
  return (
    <div className="flex h-full flex-col">
      {/* Reversed, so that it stays scrolled to the newest line. */}
      <div
        role="log"
        aria-label="Chat"
        tabIndex={0}
        className="relative flex min-h-0 flex-1 flex-col-reverse overflow-y-auto -outline-offset-2"
      >
        <div className="grid gap-1 p-2">
          {messages.length === 0 && <Empty icon={MessageSquare}>Nobody has spoken yet.</Empty>}
          {messages.map((message, index) => (
            <Line key={index} message={message} />
          ))}
        </div>
      </div>
      {mayAct && <Composer />}
    </div>
  );
}

function Line({ message: { at, sender, to, said, player } }: { message: Message }) {
  const seat = useSeat();
  // `player` is set only after the author has left the seat. A stand-in is labelled at once.
  const holder = useRoom().seats[sender];
  const speaker = player ?? (holder?.stand_in ? standInName(holder.name) : null);
  return (
    <div
      className={`min-w-0 rounded-lg px-2 py-1 text-sm leading-snug ${to === null ? "" : "bg-info-soft"}`}
    >
      <p className="flex flex-wrap items-center gap-x-1.5">
        <NationName nation={sender} />
        {speaker && <bdi className="wrap-anywhere text-muted text-xs">by {speaker}</bdi>}
        {to !== null && (
          <Badge tone="info" icon={Lock} className="px-0">
            Private, to {to === sender ? "the general staff" : to === seat ? "you" : nationName(to)}
          </Badge>
        )}
        <span className="ml-auto text-muted text-xs">Day {dayOf(at)}</span>
      </p>
      <p dir="auto" className="break-words">
        {said}
      </p>
    </div>
  );
}

function Composer() {
  const session = useSession();
  const ui = useUi();
  const seat = useSeat();
  const others = useView((view) => view.nations).flatMap(({ nation, alive }) =>
    alive && nation !== seat ? nation : [],
  );
  const chosen = useUiState((state) => state.chatTo);
  const text = useUiState((state) => state.chatDraft);
  const [sending, setSending] = useState(false);
  const recipients = seat === null ? others : [...others, seat];

  async function send(event: FormEvent) {
    event.preventDefault();
    if (sending || !text.trim()) return;
    setSending(true);
    const sent = await session.call("say", { text, to: chosen });
    setSending(false);
    const draft = ui.store.getState().chatDraft;
    if (sent !== undefined && draft.startsWith(text))
      ui.set({ chatDraft: draft.slice(text.length) });
  }

  return (
    <form onSubmit={send} className="grid gap-1.5 border-t p-2 short:gap-1 short:p-1.5">
      <NationPicker
        inline
        label="To"
        none="Everyone"
        nations={recipients}
        name={(nation) =>
          nation === seat
            ? "Your general staff (a note for spies to find)"
            : `${nationName(nation)}, in private`
        }
        value={chosen}
        onChange={(chatTo) => ui.set({ chatTo })}
      />
      <div className="flex gap-1.5">
        <input
          aria-label="Message"
          className="input"
          maxLength={500}
          autoComplete="off"
          value={text}
          onChange={({ target }) => ui.set({ chatDraft: target.value })}
        />
        <IconButton type="submit" variant="primary" icon={SendHorizontal} label="Send" />
      </div>
    </form>
  );
}
