import { Eye } from "lucide-react";
import { useEffect, useState } from "react";
import { useParams } from "wouter";
import { GameArt } from "../home/GameArt";
import { useFetched, useGameDetails } from "../server/fetched";
import type { Refusal } from "../server/http";
import type { Room } from "../server/protocol";
import { readCode, roomRoute } from "../server/rooms";
import { forgetTicket, ticketFor, updateTicket, useTickets } from "../server/tickets";
import { Button } from "../ui/Button";
import { DeadEnd, Page } from "../ui/Page";
import { LoadingPage, Notice } from "../ui/status";
import { isEmptySeat } from "../words";
import { JoinForm } from "./JoinForm";
import { LiveRoom } from "./LiveRoom";
import { ChosenSeed } from "./lobbyParts";

const UNKNOWN_ROOM = "unknown_room";
const TOKEN_REFUSALS = ["invalid_token", "removed"];

export default function RoomPage() {
  const code = readCode(useParams().code ?? "");
  const ticket = useTickets((tickets) => tickets.find((each) => each.code === code));
  const [reason, setReason] = useState<string>();
  const token = ticket?.seatToken ?? ticket?.hostToken ?? null;

  useEffect(() => {
    if (ticketFor(code)) updateTicket(code, {});
  }, [code]);

  function dropToken(refusal: Refusal) {
    if (refusal.code === UNKNOWN_ROOM) return forgetTicket(code);
    if (!TOKEN_REFUSALS.includes(refusal.code)) return;
    setReason("You no longer have your place in this room.");
    if (ticket?.seatToken) updateTicket(code, { seatToken: undefined });
    else forgetTicket(code);
  }

  if (!token && !ticket?.watching) return <Door code={code} reason={reason} />;
  return <LiveRoom code={code} token={token} onRefused={dropToken} />;
}

/** Where a newcomer takes a seat or chooses to watch. `reason` is why they lost their place. */
function Door({ code, reason }: { code: string; reason?: string }) {
  const { data: room, error, reload } = useFetched<Room>(roomRoute(code));
  const game = useGameDetails(room?.game).data;
  if (error) {
    const title = error.code === UNKNOWN_ROOM ? "No such room" : "The room cannot be opened";
    return (
      <DeadEnd title={title} retry={reload}>
        {error.message}
      </DeadEnd>
    );
  }
  if (!room) return <LoadingPage />;

  const over = room.status === "finished" || room.status === "faulted";
  const people = room.seats.flatMap((seat) =>
    seat.player === "open" && seat.name ? [seat.name] : [],
  );
  return (
    <Page narrow title={`Join ${code}`}>
      <div className="card overflow-hidden">
        <GameArt id={room.game} className="aspect-[2/1]" />
        <div className="grid grid-cols-1 gap-4 p-5">
          <div>
            <p className="eyebrow">Room {code}</p>
            <h1 className="min-h-9 font-display text-3xl">{game?.title}</h1>
            {people.length > 0 && (
              <p className="break-words text-muted">
                With {new Intl.ListFormat("en").format(people)}
              </p>
            )}
          </div>
          {reason && <Notice tone="warn">{reason}</Notice>}
          <ChosenSeed chosen={room.seed_chosen} />
          {!over && room.seats.some(isEmptySeat) ? (
            <JoinForm code={code} game={room.game} />
          ) : (
            <Notice>
              {over
                ? "This match is over. You can see how it ended."
                : "Every seat is taken, but you can watch."}
            </Notice>
          )}
          <Button
            icon={Eye}
            onClick={() => updateTicket(code, { game: room.game, watching: true })}
          >
            Watch
          </Button>
        </div>
      </div>
    </Page>
  );
}
