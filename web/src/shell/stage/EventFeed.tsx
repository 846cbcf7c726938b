import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { MessagesSquare } from "lucide-react";
import { ENGLISH } from "../language/active";
import type { GameEvent } from "../server/protocol";
import { seatChangeIn } from "../session/seatChanges";
import { Empty } from "../ui/status";
import { useStage } from "./context";
import { SeatChangeSentence } from "./SeatChanges";

export interface FeedItem {
  key: number;
  event: GameEvent;
  speaker?: string;
  /** The recipients of a private message or event, where they are not obvious. */
  audience?: string;
  /** Makes the item's time a button. */
  onVisit?(): void;
}

export function EventText({ event }: { event: GameEvent }) {
  const change = seatChangeIn(event);
  return change ? <SeatChangeSentence change={change} /> : <span {...ENGLISH}>{event.text}</span>;
}

function addressed(speaker: string, audience: string | undefined): string {
  return audience ? t`${speaker} to ${audience}` : speaker;
}

/** Talk and events, the newest first. */
export function EventFeed({ items }: { items: readonly FeedItem[] }) {
  const { showTime } = useStage();
  if (!items.length)
    return (
      <Empty icon={MessagesSquare}>
        <Trans>Nothing has happened yet.</Trans>
      </Empty>
    );
  return (
    <ol aria-label={t`Talk and events`} className="grid grid-cols-1 gap-2.5 text-sm">
      {[...items].reverse().map(({ key, event, speaker, audience, onVisit }) => (
        <li key={key} className="flex items-baseline gap-2.5">
          {onVisit ? (
            <button
              type="button"
              title={t`Go to this moment`}
              className="link min-h-6 shrink-0 font-mono text-xs"
              onClick={onVisit}
            >
              {showTime(event.at)}
            </button>
          ) : (
            <span className="shrink-0 font-mono text-muted text-xs">{showTime(event.at)}</span>
          )}
          {typeof event.data.said === "string" ? (
            <p className="min-w-0 break-words rounded-xl rounded-ss-sm bg-info-soft px-2.5 py-1.5">
              <bdi className="block font-semibold text-info text-xs">
                {addressed(speaker ?? event.text, audience)}
              </bdi>
              <bdi>{event.data.said}</bdi>
            </p>
          ) : (
            <p className="min-w-0 break-words">
              {audience && (
                <bdi className="block font-semibold text-muted text-xs">
                  <Trans>To {audience}</Trans>
                </bdi>
              )}
              <EventText event={event} />
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}
