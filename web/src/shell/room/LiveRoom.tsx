import { t } from "@lingui/core/macro";
import { WifiOff } from "lucide-react";
import { type ReactNode, Suspense, use, useEffect, useEffectEvent, useState } from "react";
import { useStore } from "zustand";
import { isTooOldFor } from "../browser/requirements";
import { TooOldPage } from "../browser/tooOld";
import { isTranslated, loadGame, titleOf } from "../catalogue";
import { English } from "../language/English";
import { useKeyResending } from "../models/resend";
import { useGameDetails } from "../server/fetched";
import type { Refusal } from "../server/http";
import { GameInfoContext, SessionContext } from "../session/hooks";
import { connectToRoom, type LiveSession } from "../session/live";
import { StageProvider } from "../stage/context";
import { ErrorPage } from "../ui/Page";
import { LoadingPage } from "../ui/status";
import { Lobby } from "./Lobby";
import { Match } from "./Match";
import { RoomDialogs } from "./RoomDialogs";
import { ROOM_STOPPED, StoppedRoom } from "./StoppedRoom";
import { useUnusedInviteNotice } from "./unusedInvite";

interface LiveRoomProps {
  code: string;
  /** Null to watch. */
  token: string | null;
  /** Replaces "Play again" and the other buttons under the results. */
  resultActions?: ReactNode;
  /** Hides Invite, Seats and Leave, for a room that another page controls, such as a class's. */
  managed?: boolean;
  /** The server does not know the code or the token, or took the seat away. */
  onRefused?(refusal: Refusal): void;
}

/** A room from its lobby to its results. It fills the window. */
export function LiveRoom(props: LiveRoomProps) {
  return <ConnectedRoom key={`${props.code} ${props.token}`} {...props} />;
}

function ConnectedRoom({ code, token, resultActions, managed, onRefused }: LiveRoomProps) {
  const [session, setSession] = useState<LiveSession>();
  const [delay, setDelay] = useState<string>();
  const [refusal, setRefusal] = useState<Refusal>();
  const refuse = useEffectEvent((why: Refusal) => {
    setRefusal(why);
    onRefused?.(why);
  });

  useEffect(() => {
    const url = `${location.origin.replace(/^http/, "ws")}/ws`;
    const page = location.pathname;
    const connection = connectToRoom(url, code, token, {
      entered: setSession,
      delayed: (reason = t`The server is not answering.`) => setDelay(reason),
      refused: (why) => refuse(why),
    });
    const listening = new AbortController();
    const check = () => document.hidden || connection.check();
    addEventListener("online", check, { signal: listening.signal });
    document.addEventListener("visibilitychange", check, { signal: listening.signal });
    return () => {
      listening.abort();
      // If the address is unchanged, the person has only changed tokens, and has not left.
      if (location.pathname === page) connection.close();
      else connection.leave();
    };
  }, [code, token]);

  if (refusal?.code === ROOM_STOPPED) return <StoppedRoom />;
  if (refusal)
    return (
      <ErrorPage title={t`You are not in this room`} retry={() => location.reload()}>
        {refusal.message}
      </ErrorPage>
    );
  if (!session)
    return <LoadingPage label={delay ? `${delay} ${t`Still trying`}` : t`Finding your seat`} />;
  const { game } = session.store.getState().room;
  if (isTooOldFor(game)) return <TooOldPage game={game} />;
  return (
    <SessionContext value={session}>
      <Suspense fallback={<LoadingPage />}>
        <RoomContent session={session} resultActions={resultActions} managed={managed} />
      </Suspense>
    </SessionContext>
  );
}

type RoomContentProps = Pick<LiveRoomProps, "resultActions" | "managed"> & { session: LiveSession };

function RoomContent({ session, resultActions, managed }: RoomContentProps) {
  const id = useStore(session.store, (state) => state.room.game);
  const inLobby = useStore(session.store, (state) => state.room.status === "lobby");
  const connected = useStore(session.store, (state) => state.connected);
  const rejectionReason = useStore(session.store, (state) => state.rejectionReason);
  const stopped = useStore(session.store, (state) => state.room.stopped);
  useKeyResending(session);
  useUnusedInviteNotice();
  const module = use(loadGame(id));
  const { data: game, error, reload } = useGameDetails(id);
  if (stopped) return <StoppedRoom />;
  if (error)
    return (
      <ErrorPage title={t`The game cannot be loaded`} retry={reload}>
        {error.message}
      </ErrorPage>
    );
  if (!game) return <LoadingPage />;

  const lobby = module.Lobby ? (
    <English unless={isTranslated(id)}>
      <module.Lobby />
    </English>
  ) : (
    <Lobby />
  );
  return (
    <GameInfoContext value={game}>
      <StageProvider
        module={module}
        title={titleOf(game)}
        timeUnit={game.time_unit}
        tools={game.tools}
        managed={managed}
      >
        {inLobby ? lobby : <Match session={session} resultActions={resultActions} />}
        <RoomDialogs />
        <div
          role="status"
          className="pointer-events-none fixed inset-x-0 top-0 z-50 grid justify-center"
        >
          {!connected && (
            <p className="flex animate-rise items-center gap-2 rounded-b-xl bg-lamp px-4 py-2 font-semibold text-on-lamp shadow-float">
              <WifiOff aria-hidden className="size-4 shrink-0 animate-pulse" />
              {rejectionReason
                ? `${rejectionReason} ${t`Still trying… Your place is kept.`}`
                : t`Reconnecting… Your place is kept.`}
            </p>
          )}
        </div>
      </StageProvider>
    </GameInfoContext>
  );
}
