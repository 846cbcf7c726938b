import { expect, test } from "vitest";
import type { GameEvent, SeatChange } from "../server/protocol";
import { holderNames, seatChangeIn, seatChangeText } from "./seatChanges";

function change(fields: Partial<SeatChange>): SeatChange {
  const people = { player: "open", name: "Cy", previous_player: "open", previous_name: "Ben" };
  return { at: 5, seat: 1, stand_in: false, ...people, ...fields };
}

function event(fields: Partial<SeatChange>): GameEvent {
  return { at: 5, kind: "seat_changed", text: "", data: change(fields) };
}

test.each<[Partial<SeatChange>, string]>([
  [{ name: null }, "The host opened Ben's seat for a new player."],
  [{ previous_name: null }, "Cy took seat 2."],
  [{ player: "bot", name: "Bot 2" }, "Bot 2 took over seat 2 from Ben."],
  [{ player: "bot", name: "Ben", stand_in: true }, "A bot stepped in for Ben."],
  [{ previous_player: "bot", name: "Ben", stand_in: true }, "Ben took seat 2 back from the bot."],
])("%o is put into words", (fields, words) => {
  expect(seatChangeText(change(fields))).toBe(words);
});

test("a garbled event from a replay file is no seat change", () => {
  expect(seatChangeIn({ ...event({}), data: { ...change({}), name: {} } })).toBeNull();
});

test("what was said before a handover keeps its speaker's name", () => {
  const steppedIn = { player: "bot", name: "Bot for Cy", previous_name: "Cy", stand_in: true };
  const nameAt = holderNames([
    { place: 1, change: change({}) },
    { place: 3, change: change(steppedIn) },
    { place: 5, change: change({ name: "Di", previous_name: "Bot for Cy" }) },
  ]);
  expect([0, 2, 4, 6].map((place) => nameAt(1, place))).toEqual(["Ben", "Cy", "Cy", "Di"]);
  expect(nameAt(0, 0)).toBeNull();
});
