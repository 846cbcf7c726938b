import { wholeParts } from "../format";
import type { RoundResult } from "../generated";

type Minutes = Pick<RoundResult, "hidden_minutes" | "endgame_minutes" | "bonus_minutes">;

/** A round's score in whole minutes, as parts that add up to it. */
export function scoreParts({ hidden_minutes, endgame_minutes, bonus_minutes }: Minutes) {
  const [chase, endgame, bonus] = wholeParts(
    hidden_minutes - endgame_minutes,
    endgame_minutes,
    bonus_minutes,
  );
  return { chase, endgame, bonus, score: chase + endgame + bonus };
}
