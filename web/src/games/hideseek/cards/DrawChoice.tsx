import { Layers } from "lucide-react";
import { useState } from "react";
import { Button, counted, Notice } from "../../../shell";
import type { DrawView, HidingView } from "../generated";
import { AnswerRing } from "../prompts/AnswerWindow";
import { Countdown, PromptCard } from "../prompts/PromptCard";
import { useSession, useView } from "../view";
import { CardChoice } from "./CardChoice";
import { overflow } from "./overflow";

/** The cards that an answer earned: which to keep, and what to give up if the hand is full. */
export function DrawChoice({ draw, hiding }: { draw: DrawView; hiding: HidingView }) {
  const session = useSession();
  const question = useView((view) => view.open_question);
  const all = draw.cards.length <= draw.keep;
  const [kept, setKept] = useState(all ? draw.cards.map((card) => card.card_id) : []);
  const [marked, setMarked] = useState<string[]>([]);
  const [makingRoom, setMakingRoom] = useState(false);
  const held = [...draw.cards.filter((card) => kept.includes(card.card_id)), ...hiding.hand];
  const excess = overflow(hiding, kept.length);
  // A card that was marked may have been played from the hand since.
  const given = marked.filter((id) => held.some((card) => card.card_id === id)).slice(-excess);
  const keep = (without: string[]) =>
    session.call("keep_cards", {
      card_ids: kept.filter((id) => !without.includes(id)),
      discard_ids: without.filter((id) => !kept.includes(id)),
    });

  const countdown = question ? (
    <AnswerRing question={question} />
  ) : (
    <Countdown limit="draw" label="until the choice is made for you" />
  );
  const hurry = question && (
    <Notice tone="warn" className="py-1.5">
      Choose now, for the seekers ask again: {question.text}
    </Notice>
  );

  if (makingRoom && excess > 0) {
    return (
      <PromptCard
        urgent
        icon={Layers}
        title={`You can hold ${hiding.hand_limit} cards: discard ${excess}`}
        aside={countdown}
        actions={
          <>
            {!all && <Button onClick={() => setMakingRoom(false)}>Back</Button>}
            <Button variant="primary" disabled={given.length < excess} onClick={() => keep(given)}>
              {given.length < excess
                ? `Choose ${counted(excess - given.length, "card")}`
                : `Discard ${excess > 1 ? "these" : "this card"}`}
            </Button>
          </>
        }
      >
        {hurry}
        <CardChoice
          label="Cards to discard"
          cards={held}
          fresh={kept}
          discarding
          count={excess}
          chosen={given}
          onChange={setMarked}
        />
      </PromptCard>
    );
  }
  const missing = Math.min(draw.keep, draw.cards.length) - kept.length;
  return (
    <PromptCard
      urgent
      icon={Layers}
      title={
        all
          ? `You drew ${counted(draw.cards.length, "card")}`
          : `Keep ${draw.keep} of these ${draw.cards.length} cards`
      }
      aside={countdown}
      actions={
        <Button
          variant="primary"
          disabled={missing > 0}
          onClick={() => (excess > 0 ? setMakingRoom(true) : keep([]))}
        >
          {missing > 0
            ? `Choose ${counted(missing, "card")}`
            : excess > 0
              ? "Next: make room in your hand"
              : "Keep"}
        </Button>
      }
    >
      {hurry}
      <CardChoice
        label="Drawn cards"
        cards={draw.cards}
        count={draw.keep}
        chosen={kept}
        onChange={setKept}
      />
    </PromptCard>
  );
}
