import { t } from "@lingui/core/macro";
import { Check, Crown, Ellipsis, UserRoundPlus } from "lucide-react";
import { Badge, type RoomSeat, useRoom, useSessionState } from "../../../shell";
import { livery } from "../art/colours";
import { Posy } from "../art/garden";
import { Kart } from "../art/Kart";
import { type Personality, ROBOTS } from "../art/robots";
import { RacerName } from "../RacerName";
import { PACES, type Pace } from "./paces";

/** The pace that a player has chosen, or else the room's. */
export function paceOf({ options }: RoomSeat, roomPace: Pace): Pace {
  return typeof options.pace === "string" && options.pace in PACES
    ? (options.pace as Pace)
    : roomPace;
}

function personalityOf({ player }: RoomSeat): Personality | null {
  const [kind, name = "steady"] = player.split(":");
  return kind === "bot" && name in ROBOTS ? (name as Personality) : null;
}

/** Calm practice borrows this seat's green colours. */
const GREEN = 2;

const ANIMAL_NAMES = {
  fox: t`Red fox`,
  cat: t`Blue cat`,
  frog: t`Green frog`,
  rabbit: t`Purple rabbit`,
};

const isEmpty = ({ player, name }: RoomSeat) => player === "open" && name === null;

export function PlayerCards() {
  const { seats, settings, host_seat } = useRoom();
  const own = useSessionState((state) => state.seat);
  const calm = settings.style === "calm";
  // Empty seats are dropped at the start, so a racer's lane is their index among the taken seats.
  const taken = [...seats.entries()].filter(([, seat]) => !isEmpty(seat));
  const empty = [...seats.entries()].filter(([, seat]) => isEmpty(seat));
  return (
    <ol aria-label={t`Racers`} className="grid grid-cols-2 gap-3 sm:grid-cols-4 short:grid-cols-4">
      {taken.map(([index, seat], lane) => {
        const { main, pale, animal } = livery(calm ? GREEN : lane);
        const { Icon, label } = PACES[paceOf(seat, settings.timeout_setting as Pace)];
        return (
          <li
            key={index}
            className="race-pop grid grid-cols-1 justify-items-center gap-1 overflow-hidden rounded-3xl border-3 border-b-6 bg-raised pb-2.5"
            style={{ borderColor: main }}
          >
            <svg
              viewBox="-112 -88 128 98"
              role="img"
              aria-label={personalityOf(seat) ? t`Robot` : calm ? t`Flowers` : ANIMAL_NAMES[animal]}
              className="w-full"
              style={{ background: pale }}
            >
              {calm ? (
                <g transform="translate(-48 4)">
                  <Posy />
                </g>
              ) : (
                <Kart seat={lane} bot={personalityOf(seat)} moves={Number(seat.ready)} />
              )}
            </svg>
            <p className="max-w-full truncate px-2 font-extrabold text-lg leading-tight">
              <RacerName name={seat.name ?? seat.player} own={index === own} />
            </p>
            {!calm && (
              <p className="flex items-center gap-1 font-semibold text-muted text-xs">
                <Icon aria-hidden className="size-4" />
                {label}
              </p>
            )}
            {index === host_seat ? (
              <Badge tone="info" icon={Crown}>
                {t({ message: "Host", context: "the person who runs a room" })}
              </Badge>
            ) : seat.ready || seat.player !== "open" ? (
              <Badge tone="good" icon={Check}>
                {t`Ready`}
              </Badge>
            ) : (
              <Badge icon={Ellipsis}>{seat.present ? t`Not ready` : t`Away`}</Badge>
            )}
          </li>
        );
      })}
      {empty.map(([index]) => (
        <li
          key={index}
          className="flex min-h-28 flex-col items-center justify-center gap-1 rounded-3xl border-3 border-dashed font-bold text-muted"
        >
          <UserRoundPlus aria-hidden className="size-9" />
          {t`Empty place`}
        </li>
      ))}
    </ol>
  );
}
