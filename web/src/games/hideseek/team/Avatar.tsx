import { Bot, Sparkles } from "lucide-react";
import { useSessionState } from "../../../shell";
import { useView } from "../view";

/** The kind of player in a seat now. The view has only the player who began the match. */
function useKind(seat: number): string {
  return useSessionState(({ room: { seats } }) =>
    seats[seat]?.stand_in ? "bot" : (seats[seat]?.player ?? "open"),
  );
}

/** A seat's initial, in its side's colour on the map. */
export function Avatar({ seat }: { seat: number }) {
  const player = useView((view) => view.players[seat]);
  const kind = useKind(seat);
  if (!player) return null;
  const Icon = kind === "open" ? null : kind.startsWith("bot") ? Bot : Sparkles;
  return (
    <span
      aria-hidden
      className={`grid size-6 shrink-0 place-items-center rounded-full font-bold text-xs ${player.role === "hider" ? "hs-hider" : "bg-lamp text-on-lamp"}`}
    >
      {Icon ? <Icon className="size-3.5" /> : [...player.name][0]?.toUpperCase()}
    </span>
  );
}
