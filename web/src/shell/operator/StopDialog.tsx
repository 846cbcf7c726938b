import { request } from "../server/http";
import type { ListedRoom } from "../server/protocol";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/status";
import { useTask } from "../ui/task";
import { playersOf } from "./RoomRow";

interface StopDialogProps {
  room: ListedRoom;
  title: string;
  onStopped(): void;
  onClose(): void;
}

export function StopDialog({ room, title, onStopped, onClose }: StopDialogProps) {
  const { busy, error, run } = useTask();

  async function stop() {
    await request(`/api/operator/rooms/${room.code}/stop`, { method: "POST" });
    onStopped();
  }

  return (
    <Dialog
      title={`Stop room ${room.code}?`}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="danger" busy={busy} onClick={() => run(stop)}>
            Stop it for good
          </Button>
        </>
      }
    >
      <div className="grid gap-3">
        <p className="font-semibold">
          {title} · {playersOf(room)}
        </p>
        <p>
          Everybody in it is told that you stopped it, and it cannot be opened again. The replays of
          its finished matches are kept.
        </p>
        {error && <Notice tone="bad">{error}</Notice>}
      </div>
    </Dialog>
  );
}
