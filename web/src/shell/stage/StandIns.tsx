import { Plural, Trans } from "@lingui/react/macro";
import { Bot } from "lucide-react";
import { listed } from "../format";
import type { Outcome } from "../server/protocol";
import { movesIn } from "../session/credits";
import { useRoom } from "../session/hooks";
import { Notice } from "../ui/status";

/** A bar that stays for as long as a bot plays in somebody's place. */
export function StandInBar() {
  const absent = useRoom().seats.flatMap(({ stand_in, name }) => (stand_in && name ? [name] : []));
  const count = absent.length;
  const who = <bdi className="font-semibold">{listed(absent)}</bdi>;
  if (!count) return null;
  return (
    <p className="sign break-words border-t px-3 py-1 text-center text-xs">
      <Bot aria-hidden className="me-1 inline size-3.5 text-lamp" />
      <Plural
        value={count}
        one={<Trans>A bot is playing for {who}.</Trans>}
        other={<Trans>Bots are playing for {who}.</Trans>}
      />
    </p>
  );
}

/** For the results: how much of each seat's play was a stand-in's. */
export function StandInShares({ outcome }: { outcome: Outcome }) {
  const shares = (outcome.played_by ?? []).flatMap((credits, seat) => {
    const byBot = movesIn(credits.filter((credit) => credit.stand_in));
    const players = credits.flatMap(({ stand_in, name }) => (stand_in ? [] : [name]));
    return byBot > 0 ? [{ seat, byBot, all: movesIn(credits), names: listed(players) }] : [];
  });
  if (!shares.length) return null;
  return (
    <Notice tone="warn" icon={Bot} className="mb-3">
      {shares.map(({ seat, byBot, all, names }) => (
        <p key={seat}>
          <Trans>
            A bot made {byBot} of <Plural value={all} one="# move" other="# moves" /> for{" "}
            <bdi className="font-semibold">{names}</bdi>.
          </Trans>
        </p>
      ))}
    </Notice>
  );
}
