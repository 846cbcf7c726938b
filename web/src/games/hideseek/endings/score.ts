import type { RoundResult } from "../generated";
import { wholeParts } from "../wording";

/** A round's score in whole minutes, as parts that add up to it. */
export function scoreParts(result: Pick<RoundResult, "hidden_minutes" | "bonus_minutes">) {
  const [hidden, bonus] = wholeParts(result.hidden_minutes, result.bonus_minutes);
  return { hidden, bonus, score: hidden + bonus };
}
