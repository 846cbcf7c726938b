import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Check, Crown, KeyRound, Link2, Plug, Plus, RotateCw, UserRoundX, X } from "lucide-react";
import { useState } from "react";
import { isBot, isEmptySeat, isFreeSeat, isModel, seatLabel } from "../format";
import { English } from "../language/English";
import { ChoiceSummary } from "../models/ChoiceFields";
import { ModelChooser, type PlayerChoice } from "../models/ModelChooser";
import { UsageFigures, useUsage } from "../models/usage";
import { asRefusal } from "../server/http";
import type { GameInfo, RoomSeat, SeatUsage } from "../server/protocol";
import { reserveSeat } from "../server/rooms";
import { noteOf } from "../session/announcements";
import { useGameInfo, useRoom, useSession, useSessionState } from "../session/hooks";
import { FriendHint, PlayerMark, PlayerPicker } from "../setup/PlayerPicker";
import { playerLabel } from "../setup/playerLabel";
import { SeatNote } from "../setup/SeatNote";
import { removeSeatLabel, useSeating } from "../setup/seating";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { blockRepeatTap } from "../ui/doubleTap";
import { Badge, Notice } from "../ui/status";
import { toast } from "../ui/toasts";
import { useAgentSeat } from "./agentSeats";
import { ConnectAgent } from "./ConnectAgent";
import { JoinForm } from "./JoinForm";
import { SeatInvite } from "./SeatInvite";

/** The list of seats, with the host's controls for each. */
export function SeatList() {
  const game = useGameInfo();
  const { seats, status } = useRoom();
  const host = useSessionState((state) => state.host);
  const usage = useUsage();
  if (!game) return null;

  return (
    <div className="grid gap-2">
      {status === "lobby" && <SeatNote game={game.id} />}
      <ol aria-label={t`Seats`} className="grid grid-cols-1 divide-y">
        {[...seats.entries()].map(([index, seat]) => (
          <SeatRow key={index} game={game} index={index} seat={seat} usage={usage[index]} />
        ))}
      </ol>
      {host && status === "lobby" && <SeatCountButtons game={game} />}
    </div>
  );
}

function SeatCountButtons({ game }: { game: GameInfo }) {
  const session = useSession();
  const { seats, settings } = useRoom();
  const seating = useSeating(game, settings);
  if (!seating) return null;

  const players = seats.map((seat) => seat.player);
  const last = seats.at(-1);
  // Only the last seat can go, so that nobody's seat changes its number.
  const shrinkable =
    seats.length > seating.least && last && (last.player !== "open" || isEmptySeat(last));
  const resize = (to: string[]) => session.manage("configure", { seats: to });
  return (
    <>
      {!seats.some(isEmptySeat) && players.some(isBot) && <FriendHint />}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {seats.length < seating.most && (
          <Button size="sm" icon={Plus} onClick={() => resize([...players, "open"])}>
            <Trans>Add a seat</Trans>
          </Button>
        )}
        {shrinkable && (
          <Button size="sm" icon={X} onClick={() => resize(players.slice(0, -1))}>
            {removeSeatLabel(seats.length)}
          </Button>
        )}
      </div>
    </>
  );
}

interface SeatRowProps {
  game: GameInfo;
  index: number;
  seat: RoomSeat;
  usage?: SeatUsage | null;
}

function SeatRow({ game, index, seat, usage }: SeatRowProps) {
  const session = useSession();
  const room = useRoom();
  const own = useSessionState((state) => state.seat);
  const host = useSessionState((state) => state.host);
  const [asking, setAsking] = useState<"join" | "remove" | "agent" | "key" | null>(null);
  const [invite, setInvite] = useState<string>();
  const agent = useAgentSeat(index);
  const empty = isEmptySeat(seat);
  const person = seat.player === "open" && !empty;
  const inLobby = room.status === "lobby";
  const playing = room.status === "playing";
  const name = seat.name ?? "";
  const note = noteOf(seat);
  const emptyLabel = seat.reserved ? t`Reserved` : t`Empty seat`;

  function reserve() {
    const reply = reserveSeat(session.code, session.token, index);
    blockRepeatTap(reply);
    reply.then(setInvite, (error) => toast(asRefusal(error).message, "bad"));
  }

  function give({ player, model }: PlayerChoice) {
    setAsking(null);
    // In a match a seat holds secrets, so it is never left open to whoever knows the room's code.
    if (player === "open" && playing) reserve();
    else session.manage("seat", { seat: index, player, model });
  }

  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 py-2.5">
      <PlayerMark player={seat.player} empty={empty} />
      <div className="min-w-0 flex-1 basis-24">
        <p className={`truncate font-semibold ${empty ? "text-muted" : ""}`}>
          <bdi>{empty ? emptyLabel : (seat.name ?? playerLabel(seat.player, game.id))}</bdi>
          {index === own && <span className="font-normal text-muted"> {t`(you)`}</span>}
        </p>
        <p className="break-words text-muted text-sm">
          {seatLabel(index)}
          {seat.player !== "open" && ` · ${playerLabel(seat.player, game.id)}`}
        </p>
      </div>
      {index === room.host_seat && (
        <Badge tone="info" icon={Crown}>
          <Trans>Host</Trans>
        </Badge>
      )}
      {person && !seat.present && (
        <Badge tone="warn">
          <Trans>Away</Trans>
        </Badge>
      )}
      {person &&
        seat.present &&
        inLobby &&
        index !== room.host_seat &&
        (seat.ready ? (
          <Badge tone="good" icon={Check}>
            <Trans>Ready</Trans>
          </Badge>
        ) : (
          <Badge>
            <Trans>Not ready</Trans>
          </Badge>
        ))}
      {isFreeSeat(seat) && own === null && (
        <Button onClick={() => setAsking("join")}>
          <Trans>Sit here</Trans>
        </Button>
      )}
      {seat.reserved && host && (
        <Button size="sm" icon={Link2} title={t`The last link stops working`} onClick={reserve}>
          <Trans>New link</Trans>
        </Button>
      )}
      {(empty || agent) && host && (
        <Button size="sm" icon={Plug} onClick={() => setAsking("agent")}>
          {agent ? t`Agent's settings` : t`Connect an agent`}
        </Button>
      )}
      {host && !person && (
        <div className="min-w-40 max-w-full">
          <PlayerPicker game={game} seat={index} value={seat} onChange={give} />
        </div>
      )}
      {host && person && index !== own && (
        <IconButton
          icon={UserRoundX}
          label={t`Remove ${name}`}
          onClick={() => setAsking("remove")}
        />
      )}
      {asking === "agent" && (
        <English>
          <ConnectAgent seat={index} onClose={() => setAsking(null)} />
        </English>
      )}
      {asking === "key" && (
        <ModelChooser seat={index} current={seat} onChoose={give} onClose={() => setAsking(null)} />
      )}
      <ChoiceSummary of={seat.model} />
      {usage && <UsageFigures of={usage} player={seat.player} />}
      {note && (
        <Notice tone="warn" className="basis-full">
          <p dir="auto">{note}</p>
          {host && isModel(seat.player) && playing && (
            <Button
              size="sm"
              icon={KeyRound}
              className="mt-2 me-2"
              onClick={() => setAsking("key")}
            >
              {seat.needs_key ? t`Enter the key` : t`Change the key or model`}
            </Button>
          )}
          {host && isModel(seat.player) && playing && !seat.needs_key && (
            <Button size="sm" icon={RotateCw} className="mt-2" onClick={() => give(seat)}>
              <Trans>Send the model back in</Trans>
            </Button>
          )}
        </Notice>
      )}
      {asking === "join" && (
        <Dialog title={seatLabel(index)} onClose={() => setAsking(null)}>
          <JoinForm code={session.code} room={room} seat={index} />
        </Dialog>
      )}
      {invite && <SeatInvite seat={index} invite={invite} onClose={() => setInvite(undefined)} />}
      {asking === "remove" && (
        <Dialog
          title={t`Remove ${name}?`}
          onClose={() => setAsking(null)}
          footer={
            <>
              <Button variant="danger" onClick={() => give({ player: "open" })}>
                <Trans>Open the seat</Trans>
              </Button>
              <Button variant="danger" onClick={() => give({ player: "bot" })}>
                <Trans>Give it to a bot</Trans>
              </Button>
            </>
          }
        >
          {playing
            ? t`They lose the seat at once, and everybody is told. If you open it, you get a link for the friend who is to take over.`
            : t`They lose the seat at once. Anybody with the room's code can take a seat that is open.`}
        </Dialog>
      )}
    </li>
  );
}
