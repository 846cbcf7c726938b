import type { CardView } from "../generated";
import { CardFace } from "./CardFace";

/** More cards than this don't fit side by side on a phone, so they are shown as compact rows. */
const MAX_UPRIGHT = 3;

interface CardChoiceProps {
  label: string;
  cards: CardView[];
  /** The ids of the cards to mark as new. */
  fresh?: string[];
  /** The chosen cards are to be given up, and are struck out. */
  discarding?: boolean;
  /** How many cards to choose. Choosing one more deselects the earliest choice. */
  count: number;
  chosen: string[];
  onChange(chosen: string[]): void;
}

export function CardChoice({
  label,
  cards,
  fresh,
  discarding,
  count,
  chosen,
  onChange,
}: CardChoiceProps) {
  const toggled = (id: string) =>
    chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id].slice(-count);
  const compact = cards.length > MAX_UPRIGHT;
  return (
    <fieldset
      aria-label={label}
      className={`min-w-0 gap-2 px-1 pt-2 pb-1 ${compact ? "grid grid-cols-[repeat(auto-fill,minmax(8rem,1fr))] short:grid-cols-2" : "flex justify-center *:min-w-0 *:max-w-32 *:flex-1"}`}
    >
      {cards.map((card) => (
        <CardFace
          key={card.card_id}
          card={card}
          compact={compact}
          data-discarding={discarding}
          fresh={fresh?.includes(card.card_id)}
          aria-pressed={chosen.includes(card.card_id)}
          onClick={() => onChange(toggled(card.card_id))}
        />
      ))}
    </fieldset>
  );
}
