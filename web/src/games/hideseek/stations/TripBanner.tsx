import { TriangleAlert } from "lucide-react";
import { Button, useNow } from "../../../shell";
import { usePropose } from "../actions";
import { useNetwork } from "../assets";
import { clock, duration } from "../format";
import type { TripView } from "../generated";
import { Remaining } from "../layout/Remaining";
import { stationName } from "../map/network";
import { TrainBadge } from "./TrainBadge";

interface TripBannerProps {
  trip: TripView;
  aboard: boolean;
  /** Whose trip it is, if it is not the viewer's. */
  whose?: string;
}

/** The trip in progress: its destination, arrival time, current train and any disruption. */
export function TripBanner({ trip, aboard, whose }: TripBannerProps) {
  const network = useNetwork();
  const propose = usePropose();
  const now = useNow(network.scale.time / 2);
  const [leg, following] = trip.legs;
  if (!leg) return null;
  const share = Math.min(1, Math.max(0, (now - leg.depart) / (leg.arrive - leg.depart || 1)));
  const next = stationName(network, leg.to_station);
  const waiting = (
    <>
      {leg.stay_aboard ? "Stay aboard: leaves in" : "In"} <Remaining until={leg.depart} />
      {leg.platform && !leg.stay_aboard && `, platform ${leg.platform}`}
    </>
  );
  const riding = following ? (
    `${clock(leg.arrive)} ${following.stay_aboard ? "stay aboard" : "change"} at ${next}`
  ) : (
    <>
      <Remaining until={leg.arrive} /> to go
    </>
  );
  const delay = leg.delay ?? 0;
  return (
    <section
      aria-label="Trip"
      className="sign pointer-events-auto animate-rise overflow-hidden rounded-xl shadow-float"
    >
      <div className="grid grid-cols-1 gap-0.5 px-3 py-1.5">
        <p className="flex items-baseline gap-2">
          <span className="min-w-0 flex-1 truncate font-display">
            <span className="font-sans text-muted text-sm">{whose ? `${whose} to` : "To"} </span>
            {stationName(network, trip.destination_id)}
          </span>
          {delay >= 1 && (
            <span className="whitespace-nowrap font-bold text-bad text-xs">
              {duration(delay)} late
            </span>
          )}
          <span className="font-bold font-mono text-lamp">{clock(trip.arrive)}</span>
        </p>
        <div className="flex items-center gap-2 text-muted text-xs">
          <TrainBadge train={leg.train_id} />
          <span className="min-w-0 flex-1 truncate">
            {leg.train_id ? (aboard || now >= leg.depart ? riding : waiting) : `Walking to ${next}`}
          </span>
          {propose && (
            <Button
              size="sm"
              className="min-h-6 text-xs"
              title="Ends the trip at the next stop"
              onClick={() => propose({ type: "get_off" })}
            >
              {aboard ? "Get off" : "Stay here"}
            </Button>
          )}
        </div>
      </div>
      <div aria-hidden className="h-1 bg-sunken">
        <div
          className={`h-full ${trip.trouble ? "bg-bad" : "bg-lamp"}`}
          style={{ width: `${share * 100}%` }}
        />
      </div>
      {trip.notice && (
        <p
          role="status"
          className={`flex gap-2 px-3 py-1.5 text-xs ${trip.trouble === "accident" ? "bg-bad-soft text-bad" : "bg-warn-soft text-warn"}`}
        >
          <TriangleAlert aria-hidden className="size-4 shrink-0" />
          {trip.notice}
        </p>
      )}
    </section>
  );
}
