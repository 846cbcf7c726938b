import { Layers } from "lucide-react";
import { useEffect, useState } from "react";
import { Empty, Switch } from "../../../shell";
import { useReadOnly } from "../actions";
import { useNetwork } from "../assets";
import { backToMap } from "../focus";
import { exactDuration } from "../format";
import type { CardView, HidingView } from "../generated";
import { stationName } from "../map/network";
import { useSession } from "../view";
import { CardFace } from "./CardFace";
import { PlayDialog } from "./PlayDialog";

/** The id alone is not enough, because a Duplicate keeps its id when it becomes another card. */
const identity = ({ card_id, kind }: CardView) => `${card_id} ${kind}`;

/**
 * Whether a card changes the hand. The panel then stays open, so that the player sees the result.
 */
const changesHand = ({ kind }: CardView) => /^(duplicate|discard|larger_hand)/.test(kind);

export function Hand({ hiding }: { hiding: HidingView }) {
  const session = useSession();
  const network = useNetwork();
  const readOnly = useReadOnly();
  const [selected, setSelected] = useState<string | null>(null);
  const [before, setBefore] = useState<string[] | null>(null);
  const card = hiding.hand.find((each) => identity(each) === selected);
  // The "New" marks from a swap are cleared at the next draw.
  const drawing = Boolean(hiding.draw);
  useEffect(() => {
    if (drawing) setBefore(null);
  }, [drawing]);

  function select(card: CardView) {
    setSelected(identity(card));
    setBefore(null);
  }

  function played(card: CardView) {
    setSelected(null);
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
          <span className="font-bold text-good">
            +{exactDuration(hiding.bonus_minutes)} in hand
          </span>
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
              onClick={() => select(each)}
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
          onClose={() => setSelected(null)}
        />
      )}
    </div>
  );
}
