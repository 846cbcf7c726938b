import { DoorOpen, SearchX } from "lucide-react";
import { useState } from "react";
import { counted, formatNumber } from "../format";
import { English } from "../language/English";
import { useFetched } from "../server/fetched";
import { isFinal, usePolled } from "../server/polled";
import type { GameInfo, ListedRoom, RoomList } from "../server/protocol";
import { Button } from "../ui/Button";
import { ErrorPage, Page } from "../ui/Page";
import { Empty, Loading, Notice } from "../ui/status";
import { toast } from "../ui/toasts";
import { RoomRow } from "./RoomRow";
import { byState, STATES, stateOf } from "./roomStates";
import { StopDialog } from "./StopDialog";

const REFRESH_MS = 3000;
const PAGE_SIZE = 50;

export default function OperatorPage() {
  return (
    <English>
      <OperatorRooms />
    </English>
  );
}

function OperatorRooms() {
  const { data, error, accept } = usePolled<RoomList>(
    "/api/operator/rooms",
    null,
    () => REFRESH_MS,
  );
  if (isFinal(error))
    return (
      <ErrorPage title="This page is for the operator">
        Open the link that the server printed when it started. It holds the operator's key, and
        leads to a home page with a button for this one.
      </ErrorPage>
    );

  function markStopped(code: string) {
    toast(`Room ${code} is stopped.`, "good");
    if (!data) return;
    const rooms = data.rooms.map((room) =>
      room.code === code ? { ...room, stopped: true } : room,
    );
    accept({ ...data, rooms });
  }

  return (
    <Page title="Rooms on this server">
      <div className="grid grid-cols-1 gap-4">
        <div>
          <p className="eyebrow">Operator</p>
          <h1 className="font-display text-3xl">Rooms on this server</h1>
          {data && (
            <p className="text-muted">
              Matches running: {formatNumber(data.running)} of at most{" "}
              {formatNumber(data.max_matches)} · {counted(data.rooms.length, "room")} in memory
            </p>
          )}
        </div>
        {error && <Notice tone="bad">{error.message}</Notice>}
        {data ? <Rooms rooms={data.rooms} onStopped={markStopped} /> : !error && <Loading />}
      </div>
    </Page>
  );
}

function Rooms({ rooms, onStopped }: { rooms: ListedRoom[]; onStopped(code: string): void }) {
  const games = useFetched<GameInfo[]>("/api/games").data;
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(PAGE_SIZE);
  const [stopping, setStopping] = useState<ListedRoom>();
  const titleOf = ({ game }: ListedRoom) => games?.find(({ id }) => id === game)?.title ?? game;

  const words = search.normalize("NFKC").toLowerCase().split(/\s+/);
  const found = rooms
    .filter((room) => {
      const text = [room.code, titleOf(room), STATES[stateOf(room)].label, room.address].join(" ");
      return words.every((word) => text.toLowerCase().includes(word));
    })
    .sort(byState);

  return (
    <div className="card grid grid-cols-1 gap-2 p-4 sm:p-5">
      <input
        type="search"
        aria-label="Find rooms"
        placeholder="Code, game, state or address"
        className="input max-w-md"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      {found.length > 0 ? (
        <ul aria-label="Rooms" className="grid grid-cols-1 divide-y">
          {found.slice(0, most).map((room) => (
            <RoomRow
              key={room.code}
              room={room}
              title={titleOf(room)}
              onStop={() => setStopping(room)}
            />
          ))}
        </ul>
      ) : rooms.length > 0 ? (
        <Empty icon={SearchX}>No room matches your search.</Empty>
      ) : (
        <Empty icon={DoorOpen}>No room is in use. One appears here as soon as it is.</Empty>
      )}
      {found.length > most && (
        <Button onClick={() => setMost(most + 2 * PAGE_SIZE)}>
          Show more ({formatNumber(found.length - most)} left)
        </Button>
      )}
      {stopping && (
        <StopDialog
          room={stopping}
          title={titleOf(stopping)}
          onClose={() => setStopping(undefined)}
          onStopped={() => {
            setStopping(undefined);
            onStopped(stopping.code);
          }}
        />
      )}
    </div>
  );
}
