import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Flag } from "lucide-react";
import { useEffect, useState } from "react";
import { direction, useNow } from "../../../shell";
import { Portrait } from "../art/Face";
import { Avatar } from "../art/Head";
import { progressText } from "../format";
import type { Route } from "../generated";
import { trainPosition } from "../scenes/paths";
import { truncateName } from "../scenes/text";
import { useView } from "../session";
import { type Contest, findContest } from "./contest";

const PILL =
  "race-pop flex items-center gap-2 whitespace-nowrap rounded-full bg-lamp py-1 ps-1.5 pe-3 font-extrabold text-on-lamp text-sm shadow-card";
const VERDICT_SECONDS = 1.8;

/** The two nearest trains, or the player's own and the nearest other. More would not fit a phone. */
function twoRivals({ trains }: Contest, own?: number): Contest["trains"] {
  const ownIndex = trains.findIndex(({ seat }) => seat === own);
  return trains.filter((_, index) => index === 0 || index === Math.max(1, ownIndex));
}

/** Announces two trains racing for a passenger: how far each has to go, and then who won. */
export function CallOut({ route }: { route: Route }) {
  const view = useView();
  const now = useNow(0.2);
  const contest = view.phase === "racing" ? findContest(view, now, view.seat) : null;
  const [last, setLast] = useState<{ passenger: number; at: number } | null>(null);
  const taker =
    last && Math.abs(now - last.at) < VERDICT_SECONDS ? view.carriers?.[last.passenger] : null;
  const settled = typeof taker === "number";
  const contested = contest?.passenger;
  useEffect(() => {
    if (contested !== undefined && !settled) setLast({ passenger: contested, at: now });
  }, [contested, settled, now]);

  const passenger = route.passengers[(settled ? last?.passenger : contested) ?? -1];
  if (!passenger) {
    const arrived = view.seat !== undefined && trainPosition(view, view.seat, now) >= 1;
    return (
      arrived &&
      view.phase === "racing" && (
        <p dir={direction} className={PILL}>
          <Flag aria-hidden className="m-1.5 size-5" />
          {t({ message: "You made it!", comment: "The train has reached the last station." })}
        </p>
      )
    );
  }
  const passengerName = passenger.name;
  const name = truncateName(view.racers[taker ?? -1]?.name ?? "");
  const avatar = (seat: number) => (
    <Avatar seat={seat} bot={view.racers[seat]?.bot ?? null} className="size-7" />
  );
  return (
    <p key={String(settled)} data-call-out dir={direction} className={PILL}>
      <Portrait face={passenger.face} className="size-8 rounded-full bg-white" />
      {settled ? (
        <>
          {avatar(taker)}
          <span>
            {taker === view.seat ? (
              <Trans comment="The passenger boarded your train first.">
                You got <bdi>{passengerName}</bdi>!
              </Trans>
            ) : (
              <Trans comment="The passenger boarded that racer's train first.">
                <bdi>{name}</bdi> got <bdi>{passengerName}</bdi>!
              </Trans>
            )}
          </span>
        </>
      ) : (
        <>
          <span className="max-sm:sr-only short:sr-only">
            <Trans comment="Two trains are racing to pick up this passenger.">
              Race for <bdi>{passengerName}</bdi>!
            </Trans>
          </span>
          {contest &&
            twoRivals(contest, view.seat).map(({ seat, distance }) => (
              <span key={seat} className="flex items-center gap-1 tabular-nums">
                {avatar(seat)}
                <span className="sr-only">{view.racers[seat]?.name}</span>
                <span className="min-w-9">{progressText("distance", Math.max(0, distance))}</span>
              </span>
            ))}
        </>
      )}
    </p>
  );
}
