import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Hourglass } from "lucide-react";
import { useEffect, useState } from "react";
import { counted } from "../format";
import { locales } from "../language/active";
import type { LiveSession } from "../session/live";
import { useStage } from "../stage/context";
import { Button } from "../ui/Button";

const SPANS = [1, 10, 60];

/** A game may use any unit of time, but only seconds, minutes, hours and days are translated. */
function atMost(count: number, unit: string): string {
  const span = ["second", "minute", "hour", "day"].includes(unit)
    ? count.toLocaleString(locales, { style: "unit", unit, unitDisplay: "long" })
    : counted(count, unit);
  return t`At most ${span}`;
}

/** The bar with which a person calls `wait`. A lockstep clock advances only when all seats wait. */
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
      // Mark the events as read, since the screen has shown them. Unread ones would end the wait.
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
      aria-label={t`Lockstep`}
      className="sign flex flex-wrap items-center justify-end gap-2 border-t px-3 py-2 short:py-0.5"
    >
      <p role="status" className="flex-1 basis-56 text-sm">
        {waiting
          ? t`You are waiting. Time moves once the others are too.`
          : t`Lockstep: time stands still until you wait.`}
      </p>
      <select
        aria-label={t`How long to wait`}
        className="input w-auto"
        value={span}
        onChange={(event) => setSpan(Number(event.target.value))}
      >
        <option value={0}>
          <Trans>Until there is news</Trans>
        </option>
        {SPANS.map((count) => (
          <option key={count} value={count}>
            {atMost(count, timeUnit)}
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
        <Trans>Wait</Trans>
      </Button>
    </section>
  );
}
