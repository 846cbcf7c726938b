import { Bot, Sparkles } from "lucide-react";
import { useView } from "../view";

/** A seat's initial, in its side's colour on the map. */
export function Avatar({ seat }: { seat: number }) {
  const player = useView((view) => view.players[seat]);
  if (!player) return null;
  const Icon = player.kind === "open" ? null : player.kind.startsWith("bot") ? Bot : Sparkles;
  return (
    <span
      aria-hidden
      className={`grid size-6 shrink-0 place-items-center rounded-full font-bold text-xs ${player.role === "hider" ? "hs-hider" : "bg-lamp text-on-lamp"}`}
    >
      {Icon ? <Icon className="size-3.5" /> : [...player.name][0]?.toUpperCase()}
    </span>
  );
}
