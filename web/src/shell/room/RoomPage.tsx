import { useEffect, useState } from "react";
import { useParams } from "wouter";
import type { Refusal } from "../server/http";
import { useInvite } from "../server/invites";
import { readCode } from "../server/rooms";
import {
  forgetTicket,
  rememberFormerSeat,
  ticketFor,
  updateTicket,
  useTickets,
} from "../server/tickets";
import { Door, UNKNOWN_ROOM } from "./Door";
import { LiveRoom } from "./LiveRoom";

const TOKEN_REFUSALS = ["invalid_token", "removed"];

export default function RoomPage() {
  const code = readCode(useParams().code ?? "");
  const invite = useInvite();
  const ticket = useTickets((tickets) => tickets.find((each) => each.code === code));
  const [lostPlace, setLostPlace] = useState(false);
  const token = ticket?.seatToken ?? ticket?.hostToken ?? null;

  useEffect(() => {
    if (ticketFor(code)) updateTicket(code, {});
  }, [code]);

  function dropToken(refusal: Refusal) {
    if (refusal.code === UNKNOWN_ROOM) return forgetTicket(code);
    if (!TOKEN_REFUSALS.includes(refusal.code)) return;
    setLostPlace(true);
    // Another tab may have given up the seat, and forgotten the room, since this one was drawn.
    if (!ticket?.seatToken || !ticketFor(code)) return forgetTicket(code);
    rememberFormerSeat(code, ticket.seatToken);
    updateTicket(code, { seatToken: undefined });
  }

  const atDoor = invite ? !ticket?.seatToken : !token && !ticket?.watching;
  if (atDoor) return <Door code={code} invite={invite} lostPlace={lostPlace} />;
  return <LiveRoom code={code} token={token} onRefused={dropToken} />;
}
