import { t } from "@lingui/core/macro";
import { Check, Play, Sprout } from "lucide-react";
import { useEffect, useState } from "react";
import {
  DeadEnd,
  LiveRoom,
  LoadingPage,
  loadGame,
  Notice,
  request,
  useFetched,
  useTask,
} from "../../../../shell";
import { wakeAudio } from "../../sound/sounds";
import { practicesText } from "../counts";
import { useLinkedToken } from "../linkedToken";
import type { CardHolder } from "../protocol";
import { BigKey } from "./BigKey";
import { NameCard, Tally } from "./NameCard";
import { Yard } from "./Yard";

/** Where a printed card leads. The browser remembers nothing, since the next child may use it. */
export default function CardPage() {
  const token = useLinkedToken();
  useEffect(() => {
    loadGame("race");
  }, []);
  if (token) return <Holder key={token} token={token} />;
  return <DeadEnd title={t`This page needs your card`}>{t`Scan the code on your card.`}</DeadEnd>;
}

function Holder({ token }: { token: string }) {
  const { data: me, error, reload } = useFetched<CardHolder>("/api/card", token);
  const [seat, setSeat] = useState<CardHolder["practice"]>(null);
  const starting = useTask();

  function start() {
    wakeAudio();
    starting.run(async () => {
      setSeat((await request<CardHolder>("/api/card/practise", { token, body: {} })).practice);
    });
  }
  function back() {
    setSeat(null);
    reload();
  }

  if (seat) {
    const done = <BigKey go icon={Check} label={t`Done`} onClick={back} />;
    return (
      <LiveRoom managed code={seat.room} token={seat.token} onRefused={back} resultActions={done} />
    );
  }
  if (error)
    return (
      <DeadEnd
        title={t`This card cannot be opened`}
        retry={error.code === "invalid_card" ? undefined : reload}
      >
        {error.message}
      </DeadEnd>
    );
  if (!me) return <LoadingPage />;
  return (
    <Yard>
      <NameCard child={me.child} name={me.name}>
        <Tally count={me.practices} icon={Sprout} label={practicesText(me.practices)} />
        {starting.error && <Notice tone="bad">{starting.error}</Notice>}
        <BigKey
          go
          icon={Play}
          label={me.practice ? t`Carry on` : t`Practise`}
          disabled={starting.busy}
          onClick={start}
        />
      </NameCard>
    </Yard>
  );
}
