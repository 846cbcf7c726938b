import { Layers } from "lucide-react";
import { useEffect, useState } from "react";
import { Empty, Switch } from "../../../shell";
import { useNetwork } from "../assets";
import { backToMap } from "../focus";
import type { CardView, HidingView } from "../generated";
import { stationName } from "../map/network";
import { useReadOnly } from "../moves";
import { useSession } from "../view";
import { exactSpan } from "../wording";
import { CardFace } from "./CardFace";
import { PlayDialog } from "./PlayDialog";

/** A Duplicate keeps its id when it becomes another card. */
const identity = ({ card_id, kind }: CardView) => `${card_id} ${kind}`;

/** Whether what a card does is to be seen in the hand, not on the map. */
const changesHand = ({ kind }: CardView) => /^(duplicate|discard|larger_hand)/.test(kind);

export function Hand({ hiding }: { hiding: HidingView }) {
  const session = useSession();
  const network = useNetwork();
  const readOnly = useReadOnly();
  const [lifted, setLifted] = useState<string | null>(null);
  const [before, setBefore] = useState<string[] | null>(null);
  const card = hiding.hand.find((each) => identity(each) === lifted);
  // By the next draw, what a swap brought is no longer new.
  const drawing = Boolean(hiding.draw);
  useEffect(() => {
    if (drawing) setBefore(null);
  }, [drawing]);

  function lift(card: CardView) {
    setLifted(identity(card));
    setBefore(null);
  }

  function played(card: CardView) {
    setLifted(null);
    if (changesHand(card)) setBefore(hiding.hand.map(identity));
    else backToMap();
  }

  return (
    <div className="grid gap-3 p-3">
      <p className="flex justify-between text-muted text-sm">
        <span>
          {hiding.hand.length} of {hiding.hand_limit} cards
          {hiding.trap && ` · trap at ${stationName(network, hiding.trap)}`}
        </span>
        {hiding.bonus_minutes > 0 && (
          <span className="font-bold text-good">+{exactSpan(hiding.bonus_minutes)} in hand</span>
        )}
      </p>
      {hiding.hand.length === 0 ? (
        <Empty icon={Layers}>
          Each answer earns the hider cards: time bonuses to keep, and curses to slow the seekers.
        </Empty>
      ) : (
        <fieldset
          aria-label="Hand"
          className="grid min-w-0 grid-cols-[repeat(auto-fill,minmax(6rem,1fr))] gap-2"
        >
          {hiding.hand.map((each) => (
            <CardFace
              key={each.card_id}
              card={each}
              fresh={before?.includes(identity(each)) === false}
              data-playable={each.playable}
              disabled={readOnly}
              onClick={() => lift(each)}
            />
          ))}
        </fieldset>
      )}
      {!readOnly && (
        <Switch
          label="Answer at once"
          hint="Quicker, but leaves no time for a Veto."
          value={hiding.releases_at_once}
          onChange={(always) => session.call("release_answer", { always })}
        />
      )}
      {card && (
        <PlayDialog
          card={card}
          hiding={hiding}
          onPlayed={() => played(card)}
          onClose={() => setLifted(null)}
        />
      )}
    </div>
  );
}
