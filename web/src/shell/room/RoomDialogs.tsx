import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useLocation } from "wouter";
import { forgetRoom, rememberFormerSeat, savedRoom, updateSavedRoom } from "../server/savedRooms";
import { useRoom, useSession, useSessionState } from "../session/hooks";
import { useStage } from "../stage/context";
import { MenuDialogs } from "../stage/controls";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { JoinForm } from "./JoinForm";
import { Invite, SeedNotice } from "./lobbyParts";
import { SeatList } from "./SeatList";

export function RoomDialogs() {
  const { dialog, openDialog } = useStage();
  const close = () => openDialog(null);
  switch (dialog) {
    case "invite":
      return (
        <Dialog title={t`Invite`} onClose={close}>
          <Invite />
          <p className="mt-3 text-muted text-sm">
            <Trans>Newcomers can take a free seat, or watch.</Trans>
          </p>
        </Dialog>
      );
    case "seats":
      return (
        <Dialog title={t`Seats`} width="md" onClose={close}>
          <SeedNotice />
          <SeatList />
        </Dialog>
      );
    case "join":
      return <JoinDialog onClose={close} />;
    case "leave":
      return <LeaveDialog onClose={close} />;
    default:
      return <MenuDialogs />;
  }
}

function JoinDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t`Join in`} onClose={onClose}>
      <JoinForm code={useSession().code} room={useRoom()} />
    </Dialog>
  );
}

function LeaveDialog({ onClose }: { onClose(): void }) {
  const session = useSession();
  const [, navigate] = useLocation();
  const playing = useSessionState((state) => state.room.status === "playing");

  async function giveUp() {
    navigate("/");
    if (session.token) rememberFormerSeat(session.code, session.token);
    // Forget the room first. Other tabs save it again when the seat goes, which would restore it.
    const saved = savedRoom(session.code);
    forgetRoom(session.code);
    const left = await session.manage("leave", {});
    if (!left && saved) updateSavedRoom(session.code, saved);
  }

  return (
    <Dialog
      title={t`Leave the room?`}
      onClose={onClose}
      footer={
        <>
          <Button variant="danger" onClick={giveUp}>
            <Trans>Give up my seat</Trans>
          </Button>
          <Button variant="primary" onClick={() => navigate("/")}>
            <Trans>Keep my seat</Trans>
          </Button>
        </>
      }
    >
      <Trans>If you keep your seat, the home page lists this room and you can come back.</Trans>{" "}
      {playing
        ? t`If you give it up, a bot plays on for you.`
        : t`If you give it up, somebody else can take it.`}
    </Dialog>
  );
}
