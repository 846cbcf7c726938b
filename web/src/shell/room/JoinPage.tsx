import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Eye } from "lucide-react";
import { useState } from "react";
import { isTooOldFor } from "../browser/requirements";
import { TooOldPage } from "../browser/tooOld";
import { WebGlNotice } from "../browser/WebGlNotice";
import { titleOf } from "../catalogue";
import { isFreeSeat, listed } from "../format";
import { GameArt } from "../home/GameArt";
import { useGameDetails } from "../server/fetched";
import { dropInvite } from "../server/invites";
import { isFinal, usePolled } from "../server/polled";
import type { Room } from "../server/protocol";
import { roomRoute } from "../server/rooms";
import { updateSavedRoom } from "../server/savedRooms";
import { Button } from "../ui/Button";
import { ErrorPage, Page } from "../ui/Page";
import { LoadingPage, Notice } from "../ui/status";
import { JoinForm } from "./JoinForm";
import { ChosenSeed } from "./lobbyParts";
import { namesOf } from "./readiness";
import { ROOM_STOPPED, StoppedRoom } from "./StoppedRoom";

export const UNKNOWN_ROOM = "unknown_room";
const REFRESH_MS = 2000;

interface JoinPageProps {
  code: string;
  invite: string | null;
  lostPlace: boolean;
}

/** The page where a newcomer takes a seat or chooses to watch. It polls the room meanwhile. */
export function JoinPage({ code, invite, lostPlace }: JoinPageProps) {
  const { data: room, error } = usePolled<Room>(roomRoute(code), null, (latest) =>
    latest?.stopped ? null : REFRESH_MS,
  );
  const game = useGameDetails(room?.game).data;
  if (room?.stopped || error?.code === ROOM_STOPPED) return <StoppedRoom />;
  if (error && (!room || isFinal(error))) {
    const title = error.code === UNKNOWN_ROOM ? t`No such room` : t`The room cannot be opened`;
    return (
      <ErrorPage title={title} retry={() => location.reload()}>
        {error.message}
      </ErrorPage>
    );
  }
  if (!room) return <LoadingPage />;
  if (isTooOldFor(room.game)) return <TooOldPage game={room.game} />;

  function watch() {
    updateSavedRoom(code, { game: room?.game, watching: true });
    dropInvite();
  }

  const names = listed(namesOf(room));
  return (
    <Page narrow title={t`Join ${code}`}>
      <div className="card overflow-hidden">
        <GameArt id={room.game} className="aspect-[2/1] short:hidden" />
        <div className="grid grid-cols-1 gap-4 p-5">
          <div>
            <p className="eyebrow">
              <Trans>Room {code}</Trans>
            </p>
            <h1 className="min-h-9 font-display text-3xl">{game && titleOf(game)}</h1>
            {names && (
              <p className="break-words text-muted">
                <Trans>With {names}</Trans>
              </p>
            )}
          </div>
          {error && <Notice tone="warn">{error.message}</Notice>}
          {lostPlace && !invite && (
            <Notice tone="warn">
              <Trans>You no longer have your place in this room.</Trans>
            </Notice>
          )}
          <WebGlNotice game={room.game} />
          <ChosenSeed chosen={room.seed_chosen} />
          <SeatOffer key={invite} code={code} room={room} invite={invite} />
          <Button icon={Eye} onClick={watch}>
            <Trans>Watch</Trans>
          </Button>
        </div>
      </div>
    </Page>
  );
}

function SeatOffer({ code, room, invite }: { code: string; room: Room; invite: string | null }) {
  // A join whose reply was lost may have filled the room. The form must stay, to retry it.
  const [pending, setPending] = useState(false);
  const invited = invite !== null && (pending || room.seats.some((seat) => seat.reserved));
  const obstacle = pending ? null : whyNoSeat(room, invited);
  return (
    <>
      {invite && !invited && (
        <Notice tone="warn">
          <Trans>This link to a seat has been used, or is no longer valid.</Trans>
        </Notice>
      )}
      {obstacle ? (
        <Notice>{obstacle}</Notice>
      ) : (
        <>
          {invited && (
            <Notice tone="good">
              <Trans>The host has kept a seat for you.</Trans>
            </Notice>
          )}
          <JoinForm
            code={code}
            room={room}
            invite={invited ? invite : undefined}
            onPending={setPending}
          />
        </>
      )}
    </>
  );
}

function whyNoSeat({ status, seats }: Room, invited: boolean): string | null {
  if (status === "finished" || status === "faulted")
    return t`This match is over. You can see how it ended, or wait here for the host to reopen the lobby.`;
  if (invited || seats.some(isFreeSeat)) return null;
  return seats.some((seat) => seat.reserved)
    ? t`The empty seat is kept for somebody with the host's link, but you can watch.`
    : t`Every seat is taken, but you can watch.`;
}
