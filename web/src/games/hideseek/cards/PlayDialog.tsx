import { useState } from "react";
import { Button, counted, Dialog, Notice } from "../../../shell";
import type { CardView, HidingView } from "../generated";
import { useSession } from "../view";
import { CardChoice } from "./CardChoice";
import { MovePreview } from "./MovePreview";
import { Targets, targetsNeeded } from "./Targets";

interface PlayDialogProps {
  card: CardView;
  hiding: HidingView;
  onPlayed(): void;
  onClose(): void;
}

/** Confirms a card, and asks for its target and its price if it has them. */
export function PlayDialog({ card, hiding, onPlayed, onClose }: PlayDialogProps) {
  const session = useSession();
  const [chosen, setChosen] = useState<string[]>([]);
  const [marked, setMarked] = useState<string[]>([]);
  const cost = card.cost ?? 0;
  const others = hiding.hand.filter(({ card_id }) => card_id !== card.card_id);
  // The hand can change while the dialog is open, if a draw times out and is chosen for the hider.
  const paid = marked.filter((id) => others.some(({ card_id }) => card_id === id));
  const ready = chosen.length >= targetsNeeded(card) && paid.length === cost;

  async function play() {
    const target = chosen.length > 1 ? chosen : chosen[0];
    if (await session.call("play_card", { card_id: card.card_id, target, discard_ids: paid }))
      onPlayed();
  }

  return (
    <Dialog
      title={card.name}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Keep it</Button>
          {card.playable && (
            <Button variant="primary" disabled={!ready} onClick={play}>
              Play
            </Button>
          )}
        </>
      }
    >
      <div className="grid grid-cols-1 gap-3">
        <p>{card.effect}</p>
        {!card.playable && card.why_not && <Notice tone="neutral">{card.why_not}</Notice>}
        {card.playable && card.kind === "move" && <MovePreview card={card} hiding={hiding} />}
        {card.playable && cost > 0 && (
          <>
            <p className="eyebrow">Its price: choose {counted(cost, "card")} to discard</p>
            <CardChoice
              label="Cards to pay with"
              cards={others}
              discarding
              count={cost}
              chosen={paid}
              onChange={setMarked}
            />
          </>
        )}
        {card.playable && card.target && (
          <Targets card={card} hiding={hiding} chosen={chosen} onChange={setChosen} />
        )}
      </div>
    </Dialog>
  );
}
