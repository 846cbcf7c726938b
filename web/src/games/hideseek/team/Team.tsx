import { Coins, FastForward, Layers, MapPin, Ticket } from "lucide-react";
import { counted, PlayerName, useNow } from "../../../shell";
import { useNetwork } from "../assets";
import { duration } from "../format";
import { hiderIsMoving, roundIsOver, seekerCount, useView } from "../view";
import { Avatar } from "./Avatar";
import { Chat } from "./Chat";

/** The team panel: the players, the seekers' position and coins, and the chat. */
export function Team() {
  const view = useView();
  const { dominance } = view;
  return (
    <section aria-label="Team" className="flex h-full min-h-0 flex-col short:min-h-56">
      <div className="grid grid-cols-1 gap-1 border-b px-3 py-2 text-sm">
        <ul aria-label="Players" className="grid grid-cols-3 gap-x-2 gap-y-0.5">
          {view.players.map((player, seat) => (
            <li key={seat} className="flex min-w-0 items-center gap-1.5" title={player.name}>
              <Avatar seat={seat} />
              <span className="min-w-0 leading-tight">
                <span className="block font-semibold">
                  <PlayerName name={seat === view.seat ? "You" : player.name} />
                </span>
                <span className="flex items-center gap-1 overflow-hidden whitespace-nowrap text-muted text-xs">
                  {player.role === "hider" ? "Hides" : "Seeks"}
                  {player.score > 0 && ` · ${duration(player.score)}`}
                  {view.fast_forward_scene.includes(seat) && (
                    <FastForward role="img" aria-label="Fast-forwarding" className="size-3" />
                  )}
                </span>
              </span>
            </li>
          ))}
        </ul>
        <p className="flex items-center gap-3 whitespace-nowrap text-muted text-xs">
          <span className="flex min-w-0 flex-1 items-center gap-1" title="Where the seekers are">
            <MapPin aria-hidden className="size-3.5 shrink-0" />
            <span className="truncate">{view.seekers.place}</span>
          </span>
          <CoinBalance />
          {view.tokens === null ? (
            <span className="flex items-center gap-1" title="Cards in the hider's hand">
              <Layers aria-hidden className="size-3.5" />
              {counted(view.hider_cards, "card")}
            </span>
          ) : (
            <span className="flex items-center gap-1" title="Questions cost tokens">
              <Ticket aria-hidden className="size-3.5" />
              {counted(view.tokens, "token")}
            </span>
          )}
        </p>
        {dominance && view.role === "seeker" && seekerCount(view) > 1 && (
          <p className="text-muted text-xs short:hidden">
            {dominance.hint}
            {dominance.score !== null && ` Dominance ${dominance.score} of 10.`}
          </p>
        )}
      </div>
      <Chat />
    </section>
  );
}

function CoinBalance() {
  const now = useNow(useNetwork().scale.time);
  const coins = useView((view) => {
    const { at, coins, per_minute } = view.purse_scene;
    const still = hiderIsMoving(view) || roundIsOver(view);
    return Math.round(coins + (still ? 0 : per_minute * Math.max(0, now - at)));
  });
  return (
    <span
      className={`flex items-center gap-1 tabular-nums ${coins < 0 ? "font-bold text-bad" : ""}`}
      title="The seekers pay their fares from this. In debt they ride regional trains only."
    >
      <Coins aria-hidden className="size-3.5" />
      {coins.toLocaleString("en")} coins
    </span>
  );
}
