import { SendHorizontal } from "lucide-react";
import { useLayoutEffect, useRef, useState } from "react";
import { IconButton } from "../../../shell";
import { useReadOnly } from "../actions";
import { clock } from "../format";
import { nameOf, seekerCount, useSession, useView, type View } from "../view";
import { mayTalk, Requests } from "./Requests";

function promptFor(view: View): string {
  const seekers = seekerCount(view);
  if (view.role === "hider") return `Taunt the ${seekers > 1 ? "seekers" : "seeker"}`;
  if (seekers > 1) return `Talk to your ${seekers > 2 ? "team" : "partner"}`;
  return view.rules_scene.hider_hears_seekers ? "Talk to the hider" : "Make a note";
}

export function Chat() {
  const view = useView();
  const readOnly = useReadOnly();
  const messages = view.messages_scene ?? [];
  const list = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  useLayoutEffect(() => {
    if (atEnd.current) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [messages.at(-1)]);

  const overheard = view.rules_scene.hider_hears_seekers
    ? "The hider hears the seekers' talk."
    : "The seekers' talk is private.";
  return (
    <>
      <div
        ref={list}
        role="log"
        aria-label="Talk"
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          atEnd.current = scrollHeight - scrollTop - clientHeight < 24;
        }}
        className="grid min-h-0 flex-1 content-start gap-1 overflow-y-auto px-3 py-2 text-sm -outline-offset-2"
      >
        {messages.length === 0 && (
          <p className="text-muted">
            Nobody has said anything yet. {seekerCount(view) > 1 && overheard}
          </p>
        )}
        {messages.map(({ at, seat, said, name }, index) => (
          <p key={index} className="wrap-anywhere leading-snug">
            <span className="font-mono text-muted text-xs">{clock(at)} </span>
            <bdi className={`font-bold ${seat === view.hider ? "hs-hider-text" : "text-accent"}`}>
              {name ?? nameOf(view, seat)}
            </bdi>{" "}
            <bdi>{said}</bdi>
          </p>
        ))}
      </div>
      <Requests label="Requests" className="px-2 pb-1" />
      {!readOnly && <Say prompt={promptFor(view)} closed={!mayTalk(view)} />}
    </>
  );
}

function Say({ prompt, closed }: { prompt: string; closed: boolean }) {
  const session = useSession();
  const [text, setText] = useState("");
  async function send() {
    setText("");
    if (!(await session.call("send_message", { text }))) setText((typed) => typed || text);
  }
  return (
    <form
      className="flex gap-1 px-2 pb-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) send();
      }}
    >
      <input
        className="input"
        aria-label={prompt}
        placeholder={closed ? "Talk opens when the hunt is on" : prompt}
        disabled={closed}
        maxLength={500}
        enterKeyHint="send"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <IconButton
        type="submit"
        icon={SendHorizontal}
        label="Send"
        disabled={closed || !text.trim()}
      />
    </form>
  );
}
