import { Eye } from "lucide-react";
import { useState } from "react";
import { GameArt } from "../home/GameArt";
import { useGameDetails } from "../server/fetched";
import { dropInvite } from "../server/invites";
import { isFinal, usePolled } from "../server/polled";
import type { Room } from "../server/protocol";
import { roomRoute } from "../server/rooms";
import { updateTicket } from "../server/tickets";
import { Button } from "../ui/Button";
import { DeadEnd, Page } from "../ui/Page";
import { LoadingPage, Notice } from "../ui/status";
import { isFreeSeat, listed } from "../words";
import { JoinForm } from "./JoinForm";
import { ChosenSeed } from "./lobbyParts";
import { namesOf } from "./readiness";
import { ROOM_STOPPED, StoppedRoom } from "./StoppedRoom";

export const UNKNOWN_ROOM = "unknown_room";
const REFRESH_MS = 2000;

interface DoorProps {
  code: string;
  invite: string | null;
  lostPlace: boolean;
}

/** Where a newcomer takes a seat or chooses to watch. It keeps up with the room while they wait. */
export function Door({ code, invite, lostPlace }: DoorProps) {
  const { data: room, error } = usePolled<Room>(roomRoute(code), null, (latest) =>
    latest?.stopped ? null : REFRESH_MS,
  );
  const game = useGameDetails(room?.game).data;
  if (room?.stopped || error?.code === ROOM_STOPPED) return <StoppedRoom />;
  if (error && (!room || isFinal(error))) {
    const title = error.code === UNKNOWN_ROOM ? "No such room" : "The room cannot be opened";
    return (
      <DeadEnd title={title} retry={() => location.reload()}>
        {error.message}
      </DeadEnd>
    );
  }
  if (!room) return <LoadingPage />;

  function watch() {
    updateTicket(code, { game: room?.game, watching: true });
    dropInvite();
  }

  const people = namesOf(room);
  return (
    <Page narrow title={`Join ${code}`}>
      <div className="card overflow-hidden">
        <GameArt id={room.game} className="aspect-[2/1]" />
        <div className="grid grid-cols-1 gap-4 p-5">
          <div>
            <p className="eyebrow">Room {code}</p>
            <h1 className="min-h-9 font-display text-3xl">{game?.title}</h1>
            {people.length > 0 && <p className="break-words text-muted">With {listed(people)}</p>}
          </div>
          {error && <Notice tone="warn">{error.message}</Notice>}
          {lostPlace && !invite && (
            <Notice tone="warn">You no longer have your place in this room.</Notice>
          )}
          <ChosenSeed chosen={room.seed_chosen} />
          <SeatOffer key={invite} code={code} room={room} invite={invite} />
          <Button icon={Eye} onClick={watch}>
            Watch
          </Button>
        </div>
      </div>
    </Page>
  );
}

function SeatOffer({ code, room, invite }: { code: string; room: Room; invite: string | null }) {
  // A join whose reply was lost has filled the room. Its form must stay, to ask for the reply again.
  const [pending, setPending] = useState(false);
  const invited = invite !== null && (pending || room.seats.some((seat) => seat.reserved));
  const obstacle = pending ? null : whyNoSeat(room, invited);
  return (
    <>
      {invite && !invited && (
        <Notice tone="warn">This link to a seat has been used, or is no longer valid.</Notice>
      )}
      {obstacle ? (
        <Notice>{obstacle}</Notice>
      ) : (
        <>
          {invited && <Notice tone="good">The host has kept a seat for you.</Notice>}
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
    return "This match is over. You can see how it ended, or wait here for the host to reopen the lobby.";
  if (invited || seats.some(isFreeSeat)) return null;
  return seats.some((seat) => seat.reserved)
    ? "The empty seat is kept for somebody with the host's link, but you can watch."
    : "Every seat is taken, but you can watch.";
}
