import { Flag } from "lucide-react";
import { useEffect, useState } from "react";
import { useNow } from "../../../shell";
import { Portrait } from "../art/Face";
import { Avatar } from "../art/Head";
import type { Route } from "../generated";
import { trainPosition } from "../scenes/paths";
import { useView } from "../session";
import { clipped, METRES_A_ROUTE } from "../wording";
import { findContest } from "./contest";

const PILL =
  "race-pop flex items-center gap-2 whitespace-nowrap rounded-full bg-lamp py-1 pr-3 pl-1.5 font-extrabold text-on-lamp text-sm shadow-card";
const VERDICT_SECONDS = 1.8;

/** A contest for a passenger: how far both trains have to go, and then the winner. */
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
        <p className={PILL}>
          <Flag aria-hidden className="m-1.5 size-5" />
          You made it!
        </p>
      )
    );
  }
  const avatar = (seat: number) => (
    <Avatar seat={seat} bot={view.racers[seat]?.bot ?? null} className="size-7" />
  );
  return (
    <p key={String(settled)} data-call-out className={PILL}>
      <Portrait face={passenger.face} className="size-8 rounded-full bg-white" />
      {settled ? (
        <>
          {avatar(taker)}
          {taker === view.seat ? "You" : clipped(view.racers[taker]?.name ?? "")} got{" "}
          {passenger.name}!
        </>
      ) : (
        <>
          <span className="@max-xl:sr-only">Race for {passenger.name}!</span>
          {contest?.trains.map(({ seat, distance }) => (
            <span key={seat} className="flex items-center gap-1 tabular-nums">
              {avatar(seat)}
              <span className="sr-only">{view.racers[seat]?.name}</span>
              <span className="min-w-9">
                {Math.max(0, Math.round(distance * METRES_A_ROUTE))} m
              </span>
            </span>
          ))}
        </>
      )}
    </p>
  );
}
