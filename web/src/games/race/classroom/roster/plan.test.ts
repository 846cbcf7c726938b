import { expect, test } from "vitest";
import { type Answers, plan } from "./plan";
import type { Entry } from "./protocol";

/** Each line is "First/Last/Name as the server gave it". Children's ids count from 1. */
function planned(members: string[], lines: string[], answers: Answers = {}) {
  const entries = lines.map((text, line): Entry => {
    const [first = "", last = "", name = first] = text.split("/");
    return { line, cells: [], first, last, name, left_out: null, doubt: null };
  });
  const children = members.map((name, n) => ({ id: n + 1, name }));
  return plan(entries, children, answers).map(({ who, name, clashes, candidates }) => {
    if (!who) return `ask ${candidates.map((each) => each.name).join(" or ")}`;
    return `${who === "new" ? who : who.id} ${name}${clashes ? " clashes" : ""}`;
  });
}

const EMMAS = ["Emma/Smith/Emma S.", "Ben/Hale", "Cy/Moss", "Emma/Taylor/Emma T."];

test("one more Emma is asked about, and as a new child gets a name of her own", () => {
  for (const members of [["Emma"], ["Emma", "Ben", "Cy"]]) {
    expect(planned(members, ["Emma/Taylor"])).toEqual(["ask Emma"]);
    expect(planned(members, ["Emma/Taylor"], { 0: { who: "new" } })).toEqual(["new Emma T."]);
    expect(planned(members, ["emma"], { 0: { who: "new" } })).toEqual(["new emma 2"]);
    expect(planned(members, ["emma"], { 0: { who: 1 } })).toEqual(["1 Emma"]);
  }
});

test("when the whole list gains an Emma, one answer settles both", () => {
  const members = ["Emma", "Ben", "Cy"];
  expect(planned(members, EMMAS)).toEqual(["ask Emma", "2 Ben", "3 Cy", "ask Emma"]);
  const answered = planned(members, EMMAS, { 0: { who: 1 } });
  expect(answered).toEqual(["1 Emma S.", "2 Ben", "3 Cy", "new Emma T."]);
});

test("the same list again needs no answer, but a match can be doubted", () => {
  const members = ["Emma S.", "Ben", "Cy", "Emma T."];
  expect(planned(members, EMMAS)).toEqual(["1 Emma S.", "2 Ben", "3 Cy", "4 Emma T."]);
  expect(planned(members, EMMAS, { 1: { who: "ask" } })[1]).toBe("ask Ben");
  expect(planned(["Al", "Al 2"], ["Al", "Al//Al 2"])).toEqual(["1 Al", "2 Al 2"]);
});

test("a name that is only like a child's is asked about even in the same list", () => {
  const members = ["Ben", "Cy", "Dee", "Zoe", "Emma S."];
  const lines = ["Ben", "Cy", "Dee", "Zoë", "Emma"];
  expect(planned(members, lines).slice(3)).toEqual(["ask Zoe", "ask Emma S."]);
  const answered = planned(members, lines, { 3: { who: 4 }, 4: { who: 5 } });
  expect(answered.slice(3)).toEqual(["4 Zoë", "5 Emma S."]);
  expect(planned(["Al", "Al 2", "Bo", "Cy"], ["Al", "Bo", "Cy"])[0]).toBe("ask Al or Al 2");
});

test("another last name is another child", () => {
  expect(planned(["Emma S."], ["Emma/Taylor"])).toEqual(["new Emma T."]);
  expect(planned(["Emma S."], ["Emma/Stone"], { 0: { who: "new" } })).toEqual(["new Emma Stone"]);
});

test("a typed name may not be another child's, and an unticked row does nothing", () => {
  const answers = { 0: { name: "BEN" }, 1: { ticked: false } };
  expect(planned(["Ben"], ["Al", "Cy"], answers)).toEqual(["new BEN clashes"]);
});
