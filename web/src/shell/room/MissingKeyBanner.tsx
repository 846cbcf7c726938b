import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Bot, KeyRound, Pause } from "lucide-react";
import { useState } from "react";
import { listed, seatName } from "../format";
import { ModelChooser } from "../models/ModelChooser";
import { useRoom, useSession, useSessionState } from "../session/hooks";
import { Button } from "../ui/Button";

/** Shown while a match is paused for a model's API key. The host can enter it or let a bot play. */
export function MissingKeyBanner() {
  const session = useSession();
  const { seats } = useRoom();
  const host = useSessionState((state) => state.host);
  const [entering, setEntering] = useState(false);
  const waiting = seats.flatMap((seat, index) => (seat.needs_key && !seat.stand_in ? [index] : []));
  const [first = 0] = waiting;
  const names = listed(waiting.map((seat) => seatName(seats, seat)));
  return (
    <div
      role="status"
      className="sign pointer-events-auto grid max-w-md animate-rise grid-cols-1 gap-2 rounded-2xl border px-4 py-3 shadow-float"
    >
      <p className="flex items-center gap-3 font-display text-lg">
        <Pause aria-hidden className="size-5 shrink-0 text-lamp" />
        <Trans>Paused for a model's key</Trans>
      </p>
      <p className="break-words text-sm">
        <Trans>
          The server has no working key for <bdi className="font-semibold">{names}</bdi>.
        </Trans>{" "}
        {host ? t`Nobody moves until you choose.` : t`The host can send it, or let a bot play.`}
      </p>
      {host && (
        <div className="flex flex-wrap gap-2">
          <Button variant="primary" size="sm" icon={KeyRound} onClick={() => setEntering(true)}>
            <Trans>Enter the key</Trans>
          </Button>
          <Button size="sm" icon={Bot} onClick={() => session.manage("pause", { paused: false })}>
            <Trans>Let a bot play</Trans>
          </Button>
        </div>
      )}
      {entering && (
        <ModelChooser
          seat={first}
          current={seats[first] ?? { player: "" }}
          onChoose={(choice) => session.manage("seat", { seat: first, ...choice })}
          onClose={() => setEntering(false)}
        />
      )}
    </div>
  );
}
