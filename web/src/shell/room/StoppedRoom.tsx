import { DeadEnd } from "../ui/Page";

export const ROOM_STOPPED = "room_stopped";

export function StoppedRoom() {
  return (
    <DeadEnd title="The operator stopped this room">
      Whoever runs this server has closed it for good. The replays of its finished matches are kept.
    </DeadEnd>
  );
}
