import { expect, test } from "vitest";
import { couldBe, freeName, namesakesOf, sameName } from "./namesakes";

test.each([
  ["Emma", "EMMA ", true],
  ["Emma", "Ｅｍｍａ", true],
  ["Groß", "gross", true],
  ["Zoë", "Zoe\u0308", true],
  ["Zoë", "Zoe", false],
  ["Emma", "Emma 2", false],
])("%s and %s are one name to the server: %s", (a, b, same) => {
  expect(sameName(a, b)).toBe(same);
});

test.each([
  ["Emma Smith", "emma", true],
  ["Emma Smith", "Emma S.", true],
  ["Emma Rose Smith", "Emma Sm.", true],
  ["Emma Smith", "Emma 2", true],
  ["Emma", "Ｅｍｍａ２", true],
  ["Zoë Adams", "Zoe", true],
  ["Łukasz", "Lukasz", true],
  ["Mary-Ann", "Mary Ann", true],
  ["ｻｸﾗ", "さくら", true],
  ["أحمد", "أَحْمَد", true],
  ["Emma Taylor", "Emma S.", false],
  ["Emma", "Emmanuel", false],
  ["Emma Taylor", "Taylor", false],
  ["佐藤 花子", "佐藤 太郎", false],
  ["🦊", "🐼", false],
])("%s could be %s: %s", (a, b, could) => {
  expect([couldBe(a, b), couldBe(b, a)]).toEqual([could, could]);
});

test("a child who types a name is offered everybody with that first name", () => {
  const children = ["Emma S.", "Emma T.", "Emmanuel", "佐藤 花子"].map((name) => ({ name }));
  const offered = (typed: string) => namesakesOf(typed, children).map(({ name }) => name);
  expect(offered(" emma")).toEqual(["Emma S.", "Emma T."]);
  expect(offered("Émma Young")).toEqual(["Emma S.", "Emma T."]);
  expect(offered("花子")).toEqual(["佐藤 花子"]);
  expect(offered("Ben")).toEqual([]);
});

test("a name that is taken gets the first free number, and stays short enough", () => {
  expect(freeName("Emma", ["Emma S."])).toBe("Emma");
  expect(freeName("Emma", ["emma", "Emma 2"])).toBe("Emma 3");
  expect(freeName("Emma 2", ["Emma", "Emma 2"])).toBe("Emma 3");
  expect(freeName("x".repeat(40), ["x".repeat(40)])).toHaveLength(38);
});
