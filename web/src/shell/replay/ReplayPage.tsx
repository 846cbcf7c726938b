import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Film } from "lucide-react";
import { useEffect, useState } from "react";
import { useParams } from "wouter";
import { isTooOldFor } from "../browser/requirements";
import { tooOldMessage } from "../browser/tooOld";
import { loadGame } from "../catalogue";
import { asRefusal, send } from "../server/http";
import { buttonClass } from "../ui/Button";
import { ErrorPage, Page } from "../ui/Page";
import { LoadingPage, Notice } from "../ui/status";
import { useTask } from "../ui/task";
import { ReplayError, readReplay } from "./file";
import { playbackOf } from "./playback";
import { type OpenedReplay, ReplayPlayer } from "./ReplayPlayer";

const LARGEST_MB = 300;

async function open(file: Blob): Promise<OpenedReplay> {
  if (file.size > LARGEST_MB * 1e6)
    throw new ReplayError(t`This file is too large to be a replay: over ${LARGEST_MB} MB.`);
  const replay = readReplay(new Uint8Array(await file.arrayBuffer()));
  if (isTooOldFor(replay.game)) throw new ReplayError(tooOldMessage(replay.game));
  const module = await loadGame(replay.game);
  return { playback: playbackOf(replay, module), module, file };
}

export default function ReplayPage() {
  const { id } = useParams();
  return id ? <StoredReplay id={id} /> : <ReplayFromFile />;
}

function StoredReplay({ id }: { id: string }) {
  const [opened, setOpened] = useState<OpenedReplay>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    send(`/api/replays/${encodeURIComponent(id)}`)
      .then((response) => response.blob())
      .then(open)
      .then(setOpened, (failure) => setError(asRefusal(failure).message));
  }, [id]);

  if (error)
    return (
      <ErrorPage title={t`The replay cannot be opened`} retry={() => location.reload()}>
        {error}
      </ErrorPage>
    );
  return opened ? (
    <ReplayPlayer {...opened} id={id} />
  ) : (
    <LoadingPage label={t`Fetching the replay`} />
  );
}

function ReplayFromFile() {
  const [opened, setOpened] = useState<OpenedReplay>();
  const { busy, error, run } = useTask();
  if (opened) return <ReplayPlayer {...opened} />;

  return (
    <Page narrow title={t`Open a replay`}>
      <div className="grid grid-cols-1 gap-4">
        <div className="relative grid justify-items-center gap-3 rounded-2xl border-2 border-edge border-dashed bg-surface px-6 py-12 text-center outline-focus outline-offset-2 hover:border-ink has-focus-visible:outline-2">
          <Film aria-hidden className="size-12 text-accent" />
          <h1 className="font-display text-3xl">
            <Trans>Open a replay</Trans>
          </h1>
          <p className="text-muted">
            <Trans>
              Drop a replay file here, from this or any other Fogline server. It stays on your
              device.
            </Trans>
          </p>
          <span className={buttonClass({ variant: "primary" })}>
            {busy ? t`Reading…` : t`Choose a file`}
          </span>
          {/* The input covers the card, so the browser itself handles a dropped file. */}
          <input
            type="file"
            aria-label={t`Replay file`}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) run(async () => setOpened(await open(file)));
              target.value = "";
            }}
          />
        </div>
        {error && <Notice tone="bad">{error}</Notice>}
      </div>
    </Page>
  );
}
