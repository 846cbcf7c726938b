import { Hourglass } from "lucide-react";
import { useEffect, useState } from "react";
import type { LiveSession } from "../session/live";
import { useStage } from "../stage/context";
import { Button } from "../ui/Button";

const SPANS = [1, 10, 60];

/** How a person calls `wait`, without which a lockstep clock stands still. */
export function WaitBar({ session }: { session: LiveSession }) {
  const { tools, timeUnit } = useStage();
  const [span, setSpan] = useState(0);
  const [waiting, setWaiting] = useState<{ until: number | null } | null>(null);

  useEffect(() => {
    if (!waiting) return;
    let wanted = true;
    // Acting ends a wait; reading does not.
    const stopListening = session.onCalled((name) => {
      if (!tools.find((tool) => tool.name === name)?.reads) setWaiting(null);
    });
    (async () => {
      // The screen has shown all the news, so none of it should end the wait at once.
      await session.call("get_visible_state", {});
      while (wanted) {
        const answer = (await session.call("wait", waiting)) as { woken: string } | undefined;
        if (wanted && answer?.woken !== "timeout") return setWaiting(null);
      }
    })();
    return () => {
      wanted = false;
      stopListening();
    };
  }, [session, tools, waiting]);

  return (
    <section
      aria-label="Lockstep"
      className="sign flex flex-wrap items-center justify-end gap-2 border-t px-3 py-2 short:py-0.5"
    >
      <p role="status" className="flex-1 basis-56 text-sm">
        {waiting
          ? "You are waiting. Time moves once the others are too."
          : "Lockstep: time stands still until you wait."}
      </p>
      <select
        aria-label="How long to wait"
        className="input w-auto"
        value={span}
        onChange={(event) => setSpan(Number(event.target.value))}
      >
        <option value={0}>Until there is news</option>
        {SPANS.map((count) => (
          <option key={count} value={count}>
            At most {count} {timeUnit}
            {count > 1 && "s"}
          </option>
        ))}
      </select>
      <Button
        variant="primary"
        icon={Hourglass}
        aria-disabled={!!waiting}
        className="aria-disabled:opacity-60"
        onClick={() => waiting || setWaiting({ until: span ? session.now() + span : null })}
      >
        Wait
      </Button>
    </section>
  );
}
