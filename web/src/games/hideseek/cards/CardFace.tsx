import {
  AlarmClock,
  Ban,
  Clock,
  CloudFog,
  Copy,
  Dices,
  Expand,
  Footprints,
  Lock,
  type LucideIcon,
  MessageCircleOff,
  RefreshCw,
  Signpost,
  SkipForward,
  Snail,
  Sparkles,
  TrafficCone,
  Undo2,
} from "lucide-react";
import type { ComponentProps } from "react";
import { counted } from "../../../shell";
import type { CardView } from "../generated";

type Suit = "bonus" | "trick" | "curse";

/** A card gets the first entry whose word occurs in its `kind`. */
const FACES: [word: string, icon: LucideIcon, suit: Suit][] = [
  ["skip_turn", SkipForward, "curse"],
  ["no_travel", TrafficCone, "curse"],
  ["no_questions", MessageCircleOff, "curse"],
  ["slow_travel", Snail, "curse"],
  ["category_lock", Lock, "curse"],
  ["fog_of_war", CloudFog, "curse"],
  ["reverse", Undo2, "curse"],
  ["detour", Signpost, "curse"],
  ["time_trap", AlarmClock, "curse"],
  ["bonus", Clock, "bonus"],
  ["veto", Ban, "trick"],
  ["randomize", Dices, "trick"],
  ["move", Footprints, "trick"],
  ["duplicate", Copy, "trick"],
  ["discard", RefreshCw, "trick"],
  ["hand", Expand, "trick"],
];

const SUITS = { bonus: "Time bonus", trick: "Power", curse: "Curse" };

export function faceOf(kind: string): { icon: LucideIcon; suit: Suit } {
  const [, icon, suit] = FACES.find(([word]) => kind.includes(word)) ?? ["", Sparkles, "trick"];
  return { icon, suit };
}

type CardFaceProps = ComponentProps<"button"> & {
  card: CardView;
  /** Shows the card as a compact row, with its picture as a narrow band. */
  compact?: boolean;
  fresh?: boolean;
};

/** A playing card, as a button. Set `aria-pressed` to show it as selected. */
export function CardFace({ card, compact, fresh, ...rest }: CardFaceProps) {
  const { icon: Icon, suit } = faceOf(card.kind);
  return (
    <button type="button" className="hs-card" data-suit={suit} data-compact={compact} {...rest}>
      <span className="hs-card-picture">
        <span className={compact ? "sr-only" : "font-bold text-[0.6rem] uppercase tracking-widest"}>
          {SUITS[suit]}
        </span>
        <Icon aria-hidden className={compact ? "size-4" : "size-7"} strokeWidth={1.75} />
      </span>
      <span className="grid min-w-0 content-start gap-1 p-1.5">
        <span className="font-display text-sm leading-none">{card.name}</span>
        <span className="text-[0.7rem] text-muted leading-tight">{card.effect}</span>
        {(card.no_use || card.cost) && (
          <span className="justify-self-center rounded-full bg-warn-soft px-1.5 font-bold text-[0.65rem] text-warn in-data-[compact=true]:justify-self-start">
            {card.no_use ? "No use in town" : `Costs ${counted(card.cost ?? 0, "card")}`}
          </span>
        )}
      </span>
      {fresh && (
        <span className="absolute -top-2 -left-1 rounded-full bg-lamp px-1.5 font-bold text-[0.65rem] text-on-lamp">
          New
        </span>
      )}
    </button>
  );
}
