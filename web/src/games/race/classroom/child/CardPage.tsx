import { t } from "@lingui/core/macro";
import { Check, Play, Sprout } from "lucide-react";
import { useEffect, useState } from "react";
import {
  ErrorPage,
  LiveRoom,
  LoadingPage,
  loadGame,
  Notice,
  request,
  useFetched,
  useTask,
} from "../../../../shell";
import { resumeAudio } from "../../sound/sounds";
import { practicesText } from "../counts";
import { useLinkedToken } from "../linkedToken";
import type { CardHolder } from "../protocol";
import { BigButton } from "./BigButton";
import { NameCard, Tally } from "./NameCard";
import { ScenicPage } from "./ScenicPage";

/**
 * The page that a printed card opens. It stores nothing in the browser, since another child may use
 * the device next.
 */
export default function CardPage() {
  const token = useLinkedToken();
  useEffect(() => {
    loadGame("race");
  }, []);
  if (token) return <CardHome key={token} token={token} />;
  return (
    <ErrorPage title={t`This page needs your card`}>{t`Scan the code on your card.`}</ErrorPage>
  );
}

function CardHome({ token }: { token: string }) {
  const { data: me, error, reload } = useFetched<CardHolder>("/api/card", token);
  const [seat, setSeat] = useState<CardHolder["practice"]>(null);
  const starting = useTask();

  function start() {
    resumeAudio();
    starting.run(async () => {
      setSeat((await request<CardHolder>("/api/card/practise", { token, body: {} })).practice);
    });
  }
  function back() {
    setSeat(null);
    reload();
  }

  if (seat) {
    const done = <BigButton go icon={Check} label={t`Done`} onClick={back} />;
    return (
      <LiveRoom managed code={seat.room} token={seat.token} onRefused={back} resultActions={done} />
    );
  }
  if (error)
    return (
      <ErrorPage
        title={t`This card cannot be opened`}
        retry={error.code === "invalid_card" ? undefined : reload}
      >
        {error.message}
      </ErrorPage>
    );
  if (!me) return <LoadingPage />;
  return (
    <ScenicPage>
      <NameCard child={me.child} name={me.name}>
        <Tally count={me.practices} icon={Sprout} label={practicesText(me.practices)} />
        {starting.error && <Notice tone="bad">{starting.error}</Notice>}
        <BigButton
          go
          icon={Play}
          label={me.practice ? t`Carry on` : t`Practise`}
          disabled={starting.busy}
          onClick={start}
        />
      </NameCard>
    </ScenicPage>
  );
}
