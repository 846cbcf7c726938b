import type { CardView } from "../generated";
import { CardFace } from "./CardFace";

/** More than this would not stand side by side on a phone, so they lie in rows. */
const MOST_UPRIGHT = 3;

interface CardChoiceProps {
  label: string;
  cards: CardView[];
  /** Those of them that are marked as new. */
  fresh?: string[];
  /** The chosen cards are to be given up, and are struck out. */
  discarding?: boolean;
  /** How many are to be chosen. One more takes the place of the first. */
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
  const lying = cards.length > MOST_UPRIGHT;
  return (
    <fieldset
      aria-label={label}
      className={`min-w-0 gap-2 px-1 pt-2 pb-1 ${lying ? "grid grid-cols-[repeat(auto-fill,minmax(8rem,1fr))]" : "flex justify-center *:min-w-0 *:max-w-32 *:flex-1"}`}
    >
      {cards.map((card) => (
        <CardFace
          key={card.card_id}
          card={card}
          lying={lying}
          data-discarding={discarding}
          fresh={fresh?.includes(card.card_id)}
          aria-pressed={chosen.includes(card.card_id)}
          onClick={() => onChange(toggled(card.card_id))}
        />
      ))}
    </fieldset>
  );
}
