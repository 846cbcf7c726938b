/** Set phrases from one seeker to the others. They take one tap, and a bot understands them. */

import { MessageSquare } from "lucide-react";
import { Button } from "../../../shell";
import { useAlone, useReadOnly } from "../actions";
import type { Tools } from "../generated";
import { huntIsOn, roundIsOver, useSession, useView, type View } from "../view";

export type RequestKind = Tools["request"]["arguments"]["kind"];
export type PlainRequest = Exclude<RequestKind, "try">;

const LABELS: Record<PlainRequest, string> = {
  dont_ask_yet: "Don't ask yet",
  ask_now: "Ask now",
  too_dear: "Too costly",
  stay: "Same plan",
  go: "Let's go",
};

export function mayTalk(view: View): boolean {
  const early = view.role === "seeker" && view.rules_scene.head_start_talk;
  return early || huntIsOn(view) || roundIsOver(view);
}

/** A function that sends a request, or null if the viewer can't send one now. */
function useRequest() {
  const session = useSession();
  const readOnly = useReadOnly();
  const alone = useAlone();
  const open = useView((view) => view.role === "seeker" && mayTalk(view) && !roundIsOver(view));
  if (readOnly || alone || !open) return null;
  return (kind: RequestKind, place?: string) => session.call("request", { kind, place });
}

interface RequestsProps {
  label: string;
  kinds?: PlainRequest[];
  disabled?: boolean;
  onSent?(): void;
  className?: string;
}

export function Requests({
  label,
  kinds = Object.keys(LABELS) as PlainRequest[],
  disabled,
  onSent,
  className = "",
}: RequestsProps) {
  const request = useRequest();
  if (!request) return null;
  return (
    <fieldset
      aria-label={label}
      disabled={disabled}
      className={`flex min-w-0 flex-wrap gap-1 ${className}`}
    >
      {kinds.map((kind) => (
        <button
          key={kind}
          type="button"
          onClick={() => {
            request(kind);
            onSent?.();
          }}
          className="min-h-7 grow whitespace-nowrap rounded-full border bg-raised px-1.5 font-semibold text-ink text-xs transition enabled:hover:border-ink disabled:opacity-50"
        >
          {LABELS[kind]}
        </button>
      ))}
    </fieldset>
  );
}

/** Asks the others to try a station, or a spot in the end game. */
export function TryPlace({ id, name }: { id: string; name: string }) {
  const request = useRequest();
  const said = useView((view) => {
    const own = view.messages_scene?.findLast(({ seat }) => seat === view.seat);
    return own?.request?.place === id;
  });
  if (!request) return null;
  return (
    <Button size="sm" icon={MessageSquare} onClick={() => request("try", id)}>
      <span className="truncate">
        {said ? "Said" : "Say"} “Try {name}”
      </span>
    </Button>
  );
}
