import { useState } from "react";
import { roomPath } from "../server/invites";
import { useRoom, useSession } from "../session/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/status";
import { JoinCard } from "./JoinCard";

interface SeatInviteProps {
  seat: number;
  invite: string;
  onClose(): void;
}

/** The host's one look at the link to a reserved seat. */
export function SeatInvite({ seat, invite, onClose }: SeatInviteProps) {
  const { code } = useSession();
  const { name, reserved } = useRoom().seats[seat] ?? {};
  // The invite can arrive before the socket tells that the seat's last player has gone.
  const [seenReserved, setSeenReserved] = useState(false);
  if (reserved && !seenReserved) setSeenReserved(true);
  const taker = seenReserved && name;
  return (
    <Dialog
      title={`The link to seat ${seat + 1}`}
      onClose={onClose}
      showsSecret={!taker}
      footer={<Button onClick={onClose}>Done</Button>}
    >
      {taker ? (
        <Notice tone="good">
          <bdi>{taker}</bdi> has taken the seat.
        </Notice>
      ) : (
        <>
          <p className="mb-3">
            Give it only to the friend it is meant for. It works once, and shows them this seat's
            secrets. Everybody will be told who takes it.
          </p>
          <JoinCard path={roomPath(code, invite)} />
        </>
      )}
    </Dialog>
  );
}
