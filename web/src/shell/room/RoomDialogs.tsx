import { useLocation } from "wouter";
import { forgetTicket, rememberFormerSeat, ticketFor, updateTicket } from "../server/tickets";
import { useRoom, useSession, useSessionState } from "../session/hooks";
import { useStage } from "../stage/context";
import { RoomMenu } from "../stage/controls";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { JoinForm } from "./JoinForm";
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
          <p className="mt-3 text-muted text-sm">Newcomers can take a free seat, or watch.</p>
        </Dialog>
      );
    case "seats":
      return (
        <Dialog title="Seats" width="md" onClose={close}>
          <SeedNotice />
          <SeatList />
        </Dialog>
      );
    case "join":
      return <JoinDialog onClose={close} />;
    case "leave":
      return <LeaveDialog onClose={close} />;
    default:
      return null;
  }
}

function JoinDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Join in" onClose={onClose}>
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
    // Forget it first: other tabs rewrite the ticket when the seat goes, and could bring it back.
    const ticket = ticketFor(session.code);
    forgetTicket(session.code);
    const left = await session.manage("leave", {});
    if (!left && ticket) updateTicket(session.code, ticket);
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
