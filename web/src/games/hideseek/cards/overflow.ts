import type { HidingView } from "../generated";

/** How many cards must be discarded if `joining` cards are added to the hand. */
export function overflow({ hand, hand_limit }: HidingView, joining: number): number {
  return Math.max(0, hand.length + joining - hand_limit);
}
