import { useEffect, useState } from "react";
import { useParams } from "wouter";
import type { Refusal } from "../server/http";
import { useInvite } from "../server/invites";
import { readCode } from "../server/rooms";
import {
  forgetRoom,
  rememberFormerSeat,
  savedRoom,
  updateSavedRoom,
  useSavedRooms,
} from "../server/savedRooms";
import { JoinPage, UNKNOWN_ROOM } from "./JoinPage";
import { LiveRoom } from "./LiveRoom";

const TOKEN_REFUSALS = ["invalid_token", "removed"];

export default function RoomPage() {
  const code = readCode(useParams().code ?? "");
  const invite = useInvite();
  const saved = useSavedRooms((rooms) => rooms.find((each) => each.code === code));
  const [lostPlace, setLostPlace] = useState(false);
  const token = saved?.seatToken ?? saved?.hostToken ?? null;

  useEffect(() => {
    if (savedRoom(code)) updateSavedRoom(code, {});
  }, [code]);

  function dropToken(refusal: Refusal) {
    if (refusal.code === UNKNOWN_ROOM) return forgetRoom(code);
    if (!TOKEN_REFUSALS.includes(refusal.code)) return;
    setLostPlace(true);
    // Another tab may have given up the seat, and forgotten the room, since this one rendered.
    if (!saved?.seatToken || !savedRoom(code)) return forgetRoom(code);
    rememberFormerSeat(code, saved.seatToken);
    updateSavedRoom(code, { seatToken: undefined });
  }

  const mustJoin = invite ? !saved?.seatToken : !token && !saved?.watching;
  if (mustJoin) return <JoinPage code={code} invite={invite} lostPlace={lostPlace} />;
  return <LiveRoom code={code} token={token} onRefused={dropToken} />;
}
