import { Bot } from "lucide-react";
import type { Outcome } from "../server/protocol";
import { movesIn } from "../session/credits";
import { useRoom } from "../session/hooks";
import { Notice } from "../ui/status";
import { counted, listed } from "../words";

/** A bar that stays for as long as a bot plays in somebody's place. */
export function StandInBar() {
  const names = useRoom().seats.flatMap(({ stand_in, name }) => (stand_in && name ? [name] : []));
  if (!names.length) return null;
  return (
    <p className="sign break-words border-t px-3 py-1 text-center text-xs">
      <Bot aria-hidden className="mr-1 inline size-3.5 text-lamp" />
      {names.length > 1 ? "Bots are" : "A bot is"} playing for{" "}
      <bdi className="font-semibold">{listed(names)}</bdi>.
    </p>
  );
}

/** For the results: how much of each seat's play was a stand-in's. */
export function StandInShares({ outcome }: { outcome: Outcome }) {
  const shares = (outcome.played_by ?? []).flatMap((credits, seat) => {
    const byBot = movesIn(credits.filter((credit) => credit.stand_in));
    const players = credits.flatMap(({ stand_in, name }) => (stand_in ? [] : [name]));
    return byBot > 0 ? [{ seat, byBot, all: movesIn(credits), players }] : [];
  });
  if (!shares.length) return null;
  return (
    <Notice tone="warn" icon={Bot} className="mb-3">
      {shares.map(({ seat, byBot, all, players }) => (
        <p key={seat}>
          A bot made {byBot} of {counted(all, "move")} for{" "}
          <bdi className="font-semibold">{listed(players)}</bdi>.
        </p>
      ))}
    </Notice>
  );
}
