import { t } from "@lingui/core/macro";
import {
  Badge,
  Invite,
  LeaveButton,
  LobbySettings,
  Page,
  SeatList,
  Section,
  SeedNotice,
  StartBar,
  useRoom,
  useSession,
  useSessionState,
} from "../../../shell";
import { Choice } from "./Choice";
import { PlayerCards, paceOf } from "./PlayerCards";
import { PACE_OPTIONS, type Pace } from "./paces";
import { countPlaces, PLACE_OPTIONS, withPlaces } from "./places";

const TITLE = t`Speed Complement Race`;

function OwnPace() {
  const session = useSession();
  const { seats, settings } = useRoom();
  const seat = seats[useSessionState((state) => state.seat) ?? -1];
  const roomPace = settings.timeout_setting as Pace;
  if (!seat) return null;
  return (
    <Choice
      label={t`My own pace`}
      options={PACE_OPTIONS}
      value={paceOf(seat, roomPace)}
      onChange={(pace) =>
        session.manage("options", { options: { pace: pace === roomPace ? "room" : pace } })
      }
    />
  );
}

/**
 * Sets the number of places. It works on the room's actual seats, so it always matches the seat
 * list.
 */
function Places() {
  const session = useSession();
  const { seats } = useRoom();
  const host = useSessionState((state) => state.host);
  return (
    <Choice
      label={t`Places for people`}
      options={PLACE_OPTIONS}
      value={countPlaces(seats)}
      onChange={(places) =>
        session.manage("configure", {
          settings: { max_players: places },
          seats: withPlaces(seats, places),
        })
      }
      disabled={!host}
    />
  );
}

export function Lobby() {
  const { code } = useSession();
  const host = useSessionState((state) => state.host);
  const seated = useSessionState((state) => state.seat !== null);
  const calm = useRoom().settings.style === "calm";
  return (
    <Page title={`${TITLE} ${code}`} controls={<LeaveButton />}>
      <div className="grid grid-cols-1 gap-5">
        <h1 className="font-display text-3xl">{TITLE}</h1>
        <SeedNotice />
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[1fr_19rem] lg:grid-rows-[auto_1fr]">
          <div className="card grid min-w-0 grid-cols-1 gap-4 p-4 sm:p-5">
            <PlayerCards />
            {!calm && <OwnPace />}
            {!calm && <Places />}
            {(host || !seated) && (
              <details open={!seated}>
                <summary className="font-semibold text-muted text-sm">{t`Change the seats`}</summary>
                <SeatList />
              </details>
            )}
          </div>
          <div className="min-w-0 lg:sticky lg:top-5 lg:row-span-2">
            <Invite />
          </div>
          <Section title={t`Settings`} aside={!host && <Badge>{t`Set by the host`}</Badge>}>
            <LobbySettings />
          </Section>
        </div>
        <StartBar />
      </div>
    </Page>
  );
}
