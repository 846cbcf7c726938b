import { plural, t } from "@lingui/core/macro";
import { Trophy } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { isTranslated } from "../catalogue";
import { formatNumber, listed, seatLabel } from "../format";
import { English } from "../language/English";
import { UsageFigures, useUsage } from "../models/usage";
import type { Outcome } from "../server/protocol";
import { resultName } from "../session/credits";
import { useRoom, useSessionState } from "../session/hooks";
import { playerLabel } from "../setup/playerLabel";
import { Boundary } from "../ui/Boundary";
import { Dialog } from "../ui/Dialog";
import { clearToasts } from "../ui/toasts";
import { useStage } from "./context";
import { SeatChangeList } from "./SeatChanges";
import { StandInShares } from "./StandIns";

const MEDALS = ["bg-lamp text-on-lamp", "bg-[#c9d1d8] text-on-lamp", "bg-[#dba273] text-on-lamp"];

/** The kind of player that had a seat, or undefined if the seat changed hands. */
function soleKind([first, second]: readonly { player: string }[]): string | undefined {
  return second ? undefined : first?.player;
}

function Standings() {
  const room = useRoom();
  const { seats, outcome } = room;
  const own = useSessionState((state) => state.seat);
  const rows = (outcome?.ranks ?? []).map((rank, seat) => ({
    rank,
    seat,
    player: soleKind(outcome?.played_by?.[seat] ?? seats.slice(seat, seat + 1)),
  }));
  return (
    <ol aria-label={t`Standings`} className="grid grid-cols-1 gap-1.5">
      {rows
        .sort((a, b) => a.rank - b.rank)
        .map(({ rank, seat, player }) => (
          <li
            key={seat}
            className={`flex items-center gap-3 rounded-xl border px-3 py-2 ${seat === own ? "border-lamp bg-warn-soft" : "bg-raised"}`}
          >
            <span
              className={`grid size-8 shrink-0 place-items-center rounded-full font-bold ${MEDALS[rank - 1] ?? "bg-sunken"}`}
            >
              {rank}
            </span>
            <span className="wrap-anywhere min-w-0 flex-1">
              <bdi className="font-semibold">{resultName(room, seat)}</bdi>
              {player && player !== "open" && (
                <span className="ms-2 text-muted text-sm">{playerLabel(player, room.game)}</span>
              )}
            </span>
            <span className="font-bold font-mono text-lg">
              {formatNumber(outcome?.scores[seat] ?? 0)}
            </span>
          </li>
        ))}
    </ol>
  );
}

function PlainResults({ outcome }: { outcome: Outcome }) {
  const room = useRoom();
  const winners = outcome.ranks.flatMap((rank, seat) =>
    rank === 1 ? [resultName(room, seat)] : [],
  );
  const count = winners.length;
  const names = listed(winners);
  const drawn = count === 0 || (count > 1 && count === outcome.ranks.length);
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="sign grid justify-items-center gap-1 rounded-2xl p-5 text-center short:p-2">
        <Trophy aria-hidden className="size-10 text-lamp" />
        <p className="wrap-anywhere font-display text-2xl sm:text-3xl">
          {drawn ? t`A draw` : plural(count, { one: `${names} wins`, other: `${names} win` })}
        </p>
      </div>
      <Standings />
    </div>
  );
}

function ModelResults() {
  const { seats } = useRoom();
  return [...useUsage().entries()].map(
    ([seat, usage]) =>
      usage && (
        <div key={seat} className="mt-4 grid gap-1.5">
          <p className="break-words font-semibold text-sm">
            {seatLabel(seat)} · {listed(usage.models.map(({ player }) => player))}
          </p>
          <UsageFigures of={usage} player={seats[seat]?.player} />
        </div>
      ),
  );
}

export function ResultsDialog({
  outcome,
  ...dialog
}: {
  outcome: Outcome;
  interrupts?: boolean;
  onClose(): void;
  footer?: ReactNode;
}) {
  const { Results } = useStage().module;
  const { game } = useRoom();
  const plain = <PlainResults outcome={outcome} />;
  // The match's last toasts would cover the top of the results on a phone.
  useEffect(clearToasts, []);
  return (
    <Dialog title={t`Results`} width="md" ignoresBackdrop {...dialog}>
      <StandInShares outcome={outcome} />
      <SeatChangeList changes={outcome.seat_changes ?? []} />
      <Boundary fallback={() => plain}>
        {Results ? (
          <English unless={isTranslated(game)}>
            <Results outcome={outcome} />
          </English>
        ) : (
          plain
        )}
      </Boundary>
      <ModelResults />
    </Dialog>
  );
}
