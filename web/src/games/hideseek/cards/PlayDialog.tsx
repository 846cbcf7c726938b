import { useState } from "react";
import { Button, Dialog, Notice } from "../../../shell";
import type { CardView, HidingView } from "../generated";
import { useSession } from "../view";
import { MoveOutlook } from "./MoveOutlook";
import { Targets, targetsNeeded } from "./Targets";

interface PlayDialogProps {
  card: CardView;
  hiding: HidingView;
  onPlayed(): void;
  onClose(): void;
}

/** Confirms a card, and asks for its target if it has one. */
export function PlayDialog({ card, hiding, onPlayed, onClose }: PlayDialogProps) {
  const session = useSession();
  const [chosen, setChosen] = useState<string[]>([]);

  async function play() {
    const target = chosen.length > 1 ? chosen : chosen[0];
    if (await session.call("play_card", { card_id: card.card_id, target })) onPlayed();
  }

  return (
    <Dialog
      title={card.name}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Keep it</Button>
          {card.playable && (
            <Button variant="primary" disabled={chosen.length < targetsNeeded(card)} onClick={play}>
              Play
            </Button>
          )}
        </>
      }
    >
      <div className="grid grid-cols-1 gap-3">
        <p>{card.effect}</p>
        {!card.playable && card.why_not && <Notice tone="neutral">{card.why_not}</Notice>}
        {card.playable && card.kind === "move" && <MoveOutlook card={card} hiding={hiding} />}
        {card.playable && card.target && (
          <Targets card={card} hiding={hiding} chosen={chosen} onChange={setChosen} />
        )}
      </div>
    </Dialog>
  );
}
