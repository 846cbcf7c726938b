import { useLocation } from "wouter";
import { forgetTicket } from "../server/tickets";
import { useSession, useSessionState } from "../session/hooks";
import { useStage } from "../stage/context";
import { RoomMenu } from "../stage/controls";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Invite, SeedNotice } from "./lobbyParts";
import { SeatList } from "./SeatList";

export function RoomDialogs() {
  const { dialog, openDialog } = useStage();
  const close = () => openDialog(null);
  switch (dialog) {
    case "menu":
      return <RoomMenu />;
    case "invite":
      return (
        <Dialog title="Invite" onClose={close}>
          <Invite />
          <p className="mt-3 text-muted text-sm">Newcomers can take an empty seat, or watch.</p>
        </Dialog>
      );
    case "seats":
      return (
        <Dialog title="Seats" width="md" onClose={close}>
          <SeedNotice />
          <SeatList />
        </Dialog>
      );
    case "leave":
      return <LeaveDialog onClose={close} />;
    default:
      return null;
  }
}

function LeaveDialog({ onClose }: { onClose(): void }) {
  const session = useSession();
  const [, navigate] = useLocation();
  const playing = useSessionState((state) => state.room.status === "playing");

  async function giveUp() {
    navigate("/");
    if (await session.manage("leave", {})) forgetTicket(session.code);
  }

  return (
    <Dialog
      title="Leave the room?"
      onClose={onClose}
      footer={
        <>
          <Button variant="danger" onClick={giveUp}>
            Give up my seat
          </Button>
          <Button variant="primary" onClick={() => navigate("/")}>
            Keep my seat
          </Button>
        </>
      }
    >
      If you keep your seat, the home page lists this room and you can come back. If you give it up,{" "}
      {playing ? "a bot plays on for you" : "somebody else can take it"}.
    </Dialog>
  );
}
