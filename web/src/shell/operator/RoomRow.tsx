import { Link } from "wouter";
import { counted, listedInEnglish } from "../format";
import { roomPath } from "../server/invites";
import type { ListedRoom } from "../server/protocol";
import { Button } from "../ui/Button";
import { Badge } from "../ui/status";
import { STATES, stateOf } from "./roomStates";

export function playersOf({ people, bots, models }: ListedRoom): string {
  const kinds = [
    people && counted(people, "person", "people"),
    bots && counted(bots, "bot"),
    models && counted(models, "model"),
  ];
  return listedInEnglish(kinds.filter((kind) => kind !== 0).map(String)) || "nobody seated";
}

interface RoomRowProps {
  room: ListedRoom;
  title: string;
  onStop(): void;
}

export function RoomRow({ room, title, onStop }: RoomRowProps) {
  const { label, tone } = STATES[stateOf(room)];
  const idleMinutes = Math.floor(room.idle_seconds / 60);
  return (
    <li className="flex items-center gap-3 py-2.5">
      <div className="grid min-w-0 flex-1 grid-cols-[5.5rem_1fr] items-center gap-x-3 gap-y-0.5 lg:grid-cols-[5.5rem_8rem_1fr_1fr]">
        <Link href={roomPath(room.code)} className="link font-bold font-mono">
          {room.code}
        </Link>
        <p>
          <Badge tone={tone}>{label}</Badge>
        </p>
        <p className="min-w-0 text-sm max-lg:col-span-2">
          <span className="font-semibold">{title}</span> · {playersOf(room)}
        </p>
        <p className="min-w-0 break-words text-muted text-sm max-lg:col-span-2">
          {room.address && `${room.address} · `}
          {room.sockets} connected
          {idleMinutes > 0 && ` · idle ${idleMinutes} min`}
        </p>
      </div>
      <Button
        variant="danger"
        size="sm"
        aria-label={`Stop ${room.code}`}
        className={room.stopped ? "invisible" : ""}
        onClick={onStop}
      >
        Stop
      </Button>
    </li>
  );
}
