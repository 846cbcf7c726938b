import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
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

/** Shows the host the link to a reserved seat. The link can't be shown again. */
export function SeatInvite({ seat, invite, onClose }: SeatInviteProps) {
  const { code } = useSession();
  const { name, reserved } = useRoom().seats[seat] ?? {};
  // The invite can arrive before the socket reports that the seat's last player has gone.
  const [seenReserved, setSeenReserved] = useState(false);
  if (reserved && !seenReserved) setSeenReserved(true);
  const taker = seenReserved && name;
  const number = seat + 1;
  return (
    <Dialog
      title={t`The link to seat ${number}`}
      onClose={onClose}
      showsSecret={!taker}
      footer={
        <Button onClick={onClose}>
          <Trans>Done</Trans>
        </Button>
      }
    >
      {taker ? (
        <Notice tone="good">
          <Trans>
            <bdi>{taker}</bdi> has taken the seat.
          </Trans>
        </Notice>
      ) : (
        <>
          <p className="mb-3">
            <Trans>
              Give it only to the friend it is meant for. It works once, and shows them this seat's
              secrets. Everybody will be told who takes it.
            </Trans>
          </p>
          <JoinCard path={roomPath(code, invite)} />
        </>
      )}
    </Dialog>
  );
}
