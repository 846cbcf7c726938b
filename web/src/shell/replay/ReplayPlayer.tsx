import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { FileJson } from "lucide-react";
import { useCallback, useEffect, useMemo, useState } from "react";
import { useStore } from "zustand";
import { isTranslated, titleOf } from "../catalogue";
import type { GameModule } from "../contract";
import { saveFile } from "../files";
import { listed, seatName } from "../format";
import { English } from "../language/English";
import { useFetched } from "../server/fetched";
import { asRefusal, send } from "../server/http";
import type { GameEvent, GameInfo, ToolInfo, Values } from "../server/protocol";
import { GameInfoContext, SessionContext } from "../session/hooks";
import { actorName, holderNames, seatChangeIn, seatChangeText } from "../session/seatChanges";
import { StageProvider, useStage } from "../stage/context";
import { MenuDialogs } from "../stage/controls";
import { EventFeed } from "../stage/EventFeed";
import { SidePanel, Stage } from "../stage/Stage";
import { StandInBar } from "../stage/StandIns";
import { Boundary } from "../ui/Boundary";
import { Button, IconButton } from "../ui/Button";
import { useTitle } from "../ui/Page";
import { toast } from "../ui/toasts";
import { PlaybackContext, usePlayback } from "./context";
import { type Playback, type ReplaySession, replaySession, seriesOf } from "./playback";
import { ReplayBar } from "./ReplayBar";
import { changesAmong } from "./rooms";
import { countUpTo } from "./timeline";
import type { Viewpoint } from "./views";

const NO_TOOLS: ToolInfo[] = [];
const STORY_PAGE = 80;
/** A hidden tab gets no frames. This cap makes it resume from where it stopped. */
const MAX_FRAME_S = 0.5;

export interface OpenedReplay {
  playback: Playback;
  module: Partial<GameModule>;
  file: Blob;
  /** The replay's id, if this server stores it. */
  id?: string;
}

export function ReplayPlayer({ playback, module, file, id }: OpenedReplay) {
  const { replay } = playback;
  const game = useFetched<GameInfo[]>("/api/games").data?.find((each) => each.id === replay.game);
  const [viewpoint, setViewpoint] = useState<Viewpoint>("everything");
  const session = useMemo(() => replaySession(playback, viewpoint), [playback, viewpoint]);
  const playing = useStore(playback.head, (head) => head.playing);
  const title = titleOf({ id: replay.game, title: replay.title });
  useTitle(t`Replay of ${title}`);
  useEffect(() => session.follow(), [session]);
  useEffect(() => session.onEvent(announceInReplay), [session]);

  useEffect(() => {
    if (!playing) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function step() {
      frame = requestAnimationFrame(step);
      const now = performance.now();
      playback.advance(Math.min((now - last) / 1000, MAX_FRAME_S));
      last = now;
    });
    return () => cancelAnimationFrame(frame);
  }, [playback, playing]);

  const save = () => saveFile(`fogline-${replay.game}-${id ?? "replay"}.json`, file);
  return (
    <PlaybackContext value={playback}>
      <SessionContext value={session}>
        <GameInfoContext value={game ?? null}>
          <StageProvider
            module={module}
            title={title}
            timeUnit={replay.time_unit}
            tools={NO_TOOLS}
            sideOpen={innerWidth >= 1280}
          >
            <Stage screenKey={String(viewpoint)} side={<Story session={session} id={id} />}>
              <StandInBar />
              <ReplayBar
                session={session}
                viewpoint={viewpoint}
                onViewpoint={setViewpoint}
                onSave={save}
              />
            </Stage>
            <MenuDialogs />
          </StageProvider>
        </GameInfoContext>
      </SessionContext>
    </PlaybackContext>
  );
}

function announceInReplay(event: GameEvent): void {
  const change = seatChangeIn(event);
  if (change) toast(seatChangeText(change));
}

async function saveLog(id: string): Promise<void> {
  try {
    const response = await send(`/api/replays/${encodeURIComponent(id)}/log`);
    saveFile(`fogline-${id}-log.json`, await response.blob());
  } catch (error) {
    toast(asRefusal(error).message, "bad");
  }
}

function Story({ session, id }: { session: ReplaySession; id?: string }) {
  const playback = usePlayback();
  const { Extras, reword } = useStage().module.replay ?? {};
  const { entries, positions } = session.story;
  const eventCount = useStore(playback.head, ({ position }) => countUpTo(positions, position));
  const [most, setMost] = useState(STORY_PAGE);
  const series = useCallback(
    (read: (view: Values) => number | null) => seriesOf(playback, read),
    [playback],
  );
  const extras = useMemo(() => Extras && <Extras series={series} />, [Extras, series]);

  const holder = useMemo(() => holderNames(changesAmong(entries)), [entries]);
  const name = (seat: number, place: number) =>
    holder(seat, place) ?? seatName(playback.replay.seats, seat);
  const everything = session.store.getState().seat === null;
  const first = Math.max(0, eventCount - most);
  const items = entries.slice(first, eventCount).map(([, , , seat, , event, readers], offset) => ({
    key: first + offset,
    event: reword ? { ...event, text: reword(event.text) } : event,
    speaker: seat === null ? undefined : actorName(event.data, name(seat, first + offset)),
    audience:
      everything && readers
        ? listed(
            readers
              .filter((reader) => reader !== seat)
              .map((reader) => name(reader, first + offset)),
          )
        : undefined,
    onVisit: () => playback.seek(positions[first + offset] ?? 0),
  }));

  return (
    <SidePanel
      title={t`Talk and events`}
      tools={
        id && (
          <IconButton icon={FileJson} label={t`Save the whole log`} onClick={() => saveLog(id)} />
        )
      }
    >
      <div className="grid gap-3 px-4 pb-3 empty:hidden">
        <Boundary fallback={() => null}>
          {extras && <English unless={isTranslated(playback.replay.game)}>{extras}</English>}
        </Boundary>
      </div>
      <div
        tabIndex={0}
        className="min-h-0 flex-1 overflow-y-auto border-t px-4 py-3 -outline-offset-2"
      >
        <EventFeed items={items} />
        {first > 0 && (
          <Button size="sm" className="mt-3 w-full" onClick={() => setMost(most + 4 * STORY_PAGE)}>
            <Trans>Show earlier</Trans>
          </Button>
        )}
      </div>
    </SidePanel>
  );
}
