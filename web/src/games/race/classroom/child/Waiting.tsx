import { Check, Flag, Undo2 } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import {
  Button,
  counted,
  isFinal,
  LiveRoom,
  LoadingPage,
  request,
  usePolled,
  useTask,
} from "../../../../shell";
import { upTo } from "../../chance";
import { Peg } from "../Peg";
import type { Whereabouts } from "../protocol";
import { BigKey } from "./BigKey";
import { IsThisYou } from "./IsThisYou";
import { Yard } from "./Yard";

/** Well inside the countdown, which runs from when a heat's first child arrives. */
const WAITING_MS = 700;
const RACING_MS = 1500;
const MOST_FLAGS = 10;

/** Follows the child into each heat and back. */
export function Waiting({ token, onSignedOut }: { token: string; onSignedOut(): void }) {
  const { data: me, error } = usePolled<Whereabouts>("/api/class/me", token, (me) =>
    me?.heat === null ? WAITING_MS : RACING_MS,
  );
  const [seenEnough, setSeenEnough] = useState<string>();
  const [refusedAt, setRefusedAt] = useState<Whereabouts>();
  const [asking, setAsking] = useState(false);
  const leaving = useTask();
  const signedOut = useEffectEvent(onSignedOut);
  const gone = isFinal(error);
  useEffect(() => {
    if (gone) signedOut();
  }, [gone]);

  if (!me) return <LoadingPage label={error && "The server is not answering. Still trying"} />;
  // After a refusal, the next answer says whether there is still a seat.
  if (me.heat && me.heat.room !== seenEnough && me !== refusedAt) {
    const { room, token } = me.heat;
    return (
      <LiveRoom
        managed
        code={room}
        token={token}
        onRefused={() => setRefusedAt(me)}
        resultActions={<BigKey go icon={Check} label="Done" onClick={() => setSeenEnough(room)} />}
      />
    );
  }

  const leave = () => request("/api/class/me/leave", { token, body: {} }).finally(onSignedOut);
  return (
    <Yard title={me.title} offline={!!error}>
      <div className="card grid w-full max-w-md grid-cols-1 justify-items-center gap-3 rounded-[2rem] p-7 text-center">
        <Peg child={me.child} className="race-bob size-32" />
        <h1 className="max-w-full break-words font-black text-5xl">
          <bdi>{me.name}</bdi>
        </h1>
        {me.heats > 0 && (
          <p
            role="img"
            aria-label={counted(me.heats, "race")}
            className="flex items-center font-black text-xl"
          >
            {upTo(Math.min(me.heats, MOST_FLAGS)).map((flag) => (
              <Flag key={flag} className="size-7 fill-lamp text-accent" />
            ))}
            {me.heats > MOST_FLAGS && `+${me.heats - MOST_FLAGS}`}
          </p>
        )}
        <p aria-hidden className="mt-2 flex gap-3 rounded-full bg-sign px-4 py-3">
          {["#ff6b4a", "#ffc933", "#4fc353"].map((background, nth) => (
            <span
              key={background}
              className="size-7 animate-pulse rounded-full"
              style={{ background, animationDelay: `${nth * 350}ms` }}
            />
          ))}
        </p>
        <p className="font-semibold text-lg text-muted">Get ready. The race starts by itself.</p>
      </div>
      <Button icon={Undo2} onClick={() => setAsking(true)}>
        This is not me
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
    </Yard>
  );
}
