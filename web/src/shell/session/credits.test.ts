import { expect, test } from "vitest";
import type { Credit } from "../server/protocol";
import { resultName } from "./credits";

const holder = (name: string, moves: number) => ({ name, player: "open", moves, stand_in: null });
const bot = (moves: number) => ({ name: "Bot for Ann", player: "bot", moves, stand_in: "Silent." });

test.each<[Credit[], string]>([
  [[holder("Ann", 3)], "Ann"],
  [[holder("Ann", 0), bot(9)], "Bot for Ann"],
  [[bot(9), holder("Ann", 0)], "Bot for Ann"],
  [[bot(9), holder("Ann", 1)], "A bot (with Ann)"],
  [[bot(2), holder("Ann", 7)], "Ann (with a bot)"],
  [[holder("Ann", 4), bot(0)], "Ann"],
  [[holder("Ann", 0), bot(0)], "Ann"],
  [[holder("Ann", 4), holder("Cy", 0)], "Ann"],
  [[holder("Ann", 4), bot(1), holder("Cy", 2)], "Cy (with Ann and a bot)"],
])("%j is credited to %s", (credits, name) => {
  const outcome = { scores: [1], ranks: [1], details: {}, played_by: [credits] };
  expect(resultName({ seats: [], outcome }, 0)).toBe(name);
});
