import type { HidingView } from "../generated";

/** How many cards must go if that many join the hand. */
export function overflow({ hand, hand_limit }: HidingView, joining: number): number {
  return Math.max(0, hand.length + joining - hand_limit);
}
