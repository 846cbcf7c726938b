import { t } from "@lingui/core/macro";
import { Check, Flag, Undo2 } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import {
  Button,
  isFinal,
  LiveRoom,
  LoadingPage,
  request,
  usePolled,
  useTask,
} from "../../../../shell";
import { racesText } from "../counts";
import type { ChildStatus } from "../protocol";
import { BigButton } from "./BigButton";
import { IsThisYou } from "./IsThisYou";
import { NameCard, Tally } from "./NameCard";
import { ScenicPage } from "./ScenicPage";

/**
 * The polling interval. It is much shorter than the countdown, which starts when a heat's first
 * child connects.
 */
const WAITING_MS = 700;
const RACING_MS = 1500;

/** A signed-in child's page: the waiting screen, which switches to each heat and back by itself. */
export function Waiting({ token, onSignedOut }: { token: string; onSignedOut(): void }) {
  const { data: me, error } = usePolled<ChildStatus>("/api/class/me", token, (me) =>
    me?.heat === null ? WAITING_MS : RACING_MS,
  );
  const [dismissedRoom, setDismissedRoom] = useState<string>();
  const [refusedAt, setRefusedAt] = useState<ChildStatus>();
  const [asking, setAsking] = useState(false);
  const leaving = useTask();
  const signedOut = useEffectEvent(onSignedOut);
  const gone = isFinal(error);
  useEffect(() => {
    if (gone) signedOut();
  }, [gone]);

  if (!me) return <LoadingPage label={error && t`The server is not answering. Still trying`} />;
  // If the room refused the token, wait for the next poll to say whether the seat still exists.
  if (me.heat && me.heat.room !== dismissedRoom && me !== refusedAt) {
    const { room, token } = me.heat;
    return (
      <LiveRoom
        managed
        code={room}
        token={token}
        onRefused={() => setRefusedAt(me)}
        resultActions={
          <BigButton go icon={Check} label={t`Done`} onClick={() => setDismissedRoom(room)} />
        }
      />
    );
  }

  const leave = () => request("/api/class/me/leave", { token, body: {} }).finally(onSignedOut);
  return (
    <ScenicPage title={me.title} offline={!!error}>
      <NameCard child={me.child} name={me.name}>
        <Tally count={me.heats} icon={Flag} label={racesText(me.heats)} />
        <p aria-hidden className="mt-2 flex gap-3 rounded-full bg-sign px-4 py-3">
          {["#ff6b4a", "#ffc933", "#4fc353"].map((background, nth) => (
            <span
              key={background}
              className="size-7 animate-pulse rounded-full"
              style={{ background, animationDelay: `${nth * 350}ms` }}
            />
          ))}
        </p>
        <p className="font-semibold text-lg text-muted">{t`Get ready. The race starts by itself.`}</p>
      </NameCard>
      <Button icon={Undo2} onClick={() => setAsking(true)}>
        {t`This is not me`}
      </Button>
      {asking && (
        <IsThisYou
          child={me.child}
          name={me.name}
          busy={leaving.busy}
          onYes={() => setAsking(false)}
          onNo={() => leaving.run(leave)}
          onClose={() => setAsking(false)}
        />
      )}
    </ScenicPage>
  );
}
