import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Operation, Values } from "../server/protocol";
import { type Entry, ReplayError, readReplay } from "./file";
import { playbackOf, replaySession, seriesOf } from "./playback";
import type { Viewpoint } from "./views";

function change(
  elapsed: number,
  time: number,
  part: "shared" | "secret" | number,
  ...ops: Operation[]
): Entry {
  if (typeof part === "number")
    return [elapsed, time, 0, part, "state_filter", { part: "seat", ops }, [part]];
  return [elapsed, time, 0, null, "state_filter", { part, ops }, part === "shared" ? null : []];
}

function talk(elapsed: number, said: string, readers: number[] | null): Entry {
  return [
    elapsed,
    elapsed,
    0,
    0,
    "message",
    { at: elapsed, kind: "message", text: "", data: { said } },
    readers,
  ];
}

/** The clock starts at 100, and again at 100 after 30. Seat 1's stands still for the first 10. */
const FILE = {
  format: "fogline-replay",
  version: 1,
  game: "vault",
  title: "Vault",
  time_unit: "second",
  settings: {},
  seed: "7",
  seats: [
    { name: "Zoë", player: "open", score: 1, rank: 1 },
    { name: "Bot 2", player: "bot", score: 0, rank: 2 },
  ],
  details: {},
  entries: [
    change(0, 100, "shared", [[], { round: 1, feed: [] }]),
    change(0, 100, 0, [[], { own: "a" }]),
    change(0, 100, 1, [[], { own: "b" }]),
    change(0, 100, "secret", [[], { all: "ab" }]),
    talk(10, "to all", null),
    talk(10, "to myself", [0]),
    change(10, 110, "shared", [["feed"], 0, ["x"]]),
    change(10, 110, 0, [["own"], "c"]),
    change(10, 100, 1, [["waiting"], true]),
    change(10, 110, "secret", [["all"], "cb"]),
    change(30, 100, "shared", [["round"], 2]),
    change(30, 100, "secret", [["all"], "dd"]),
    change(35, 105, "shared", [["over"], true]),
  ],
};

const encode = (text: string) => new TextEncoder().encode(text);
const open = (file: unknown = FILE) => playbackOf(readReplay(encode(JSON.stringify(file))), {});

function watch(viewpoint: Viewpoint, playback = open()) {
  const session = replaySession(playback, viewpoint);
  session.follow();
  return { ...playback, session, state: session.store.getState };
}

describe("playing", () => {
  test.each<[Viewpoint, object, string[]]>([
    [0, { own: "c" }, ["to all", "to myself"]],
    [1, { own: "b", waiting: true }, ["to all"]],
    ["spectator", {}, ["to all"]],
    ["everything", { all: "cb" }, ["to all", "to myself"]],
  ])("the viewpoint %s is shown what it could see, and no more", (viewpoint, own, said) => {
    const { seek, state } = watch(viewpoint);
    seek(15);
    expect(state().view).toEqual({ round: 1, feed: ["x"], ...own });
    expect(state().events.map((event) => event.data.said)).toEqual(said);
  });

  test("the first frame has the whole view", () => {
    expect(watch(1).state().view).toEqual({ round: 1, feed: [], own: "b" });
  });

  test("talk is given time to be read while the clock stands still", () => {
    const { seek, state, session } = watch("everything");
    seek(10.5);
    expect([state().events.length, session.now()]).toEqual([1, 110]);
  });

  test("each viewpoint has its own clock, which starts again with a round", () => {
    const playback = open();
    const clocks = [0, 1].map((seat) => watch(seat, playback).session.now);
    playback.seek(4);
    expect(clocks.map((now) => now())).toEqual([104, 100]);
    playback.seek(playback.timeline.duration - 1);
    expect(watch("everything", playback).session.now()).toBeCloseTo(104);
  });

  test("events reach listeners when played through, but not when scrubbed past", () => {
    const { seek, play, advance, session } = watch("spectator");
    const heard: unknown[] = [];
    session.onEvent((event) => heard.push(event.data.said));
    seek(20);
    seek(0);
    expect(heard).toEqual([]);
    play(true);
    advance(20);
    expect(heard).toEqual(["to all"]);
  });

  test("playback stops at the end with the outcome, and play then restarts it", () => {
    const { play, advance, head, state } = watch(0);
    expect(state().room.outcome).toBeNull();
    play(true);
    advance(1000);
    expect([head.getState().playing, state().speed, state().room.outcome?.ranks]).toEqual([
      false,
      0,
      [1, 2],
    ]);
    play(true);
    expect(state().view.round).toBe(1);
  });

  test("a series has a step for each change of its number", () => {
    const playback = open();
    const series = seriesOf(playback, (view) => (view.over ? null : Number(view.round)));
    expect(series.map(({ value }) => value)).toEqual([1, 2, Number.NaN]);
    expect([series[0]?.at, series[2]?.at]).toEqual([0, 1]);
  });

  test("the view at a position is the same by any route of scrubbing", () => {
    const entries = Array.from({ length: 2048 }, (_, n) =>
      change(n, n, "shared", n ? [["seen"], n > 3 ? 1 : 0, [n]] : [[], { seen: [] }]),
    );
    const { seek, state } = watch("spectator", open({ ...FILE, entries }));
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 2047 }), (n) => {
        seek(n);
        expect(state().view.seen).toEqual([n - 2, n - 1, n]);
      }),
      { seed: 1, examples: [[2047], [255], [256], [2047]] },
    );
  });
});

describe("the pace", () => {
  /** Two rounds of 60 minutes, with an end that takes no time between them, in three steps. */
  const entries = [
    change(0, 0, "shared", [[], { phase: "playing", scale: 1 }]),
    change(60, 60, "shared", [["phase"], "round_end"]),
    change(60, 60, "shared", [["ready"], 1]),
    [60, 0, 0, null, "game_event", { at: 0, kind: "round", text: "Round 2", data: {} }, null],
    change(60, 0, "shared", [["phase"], "playing"], [["scale"], 0.5]),
    change(120, 60, "shared", [["phase"], "finished"]),
  ];
  const paced = (rate: (view: Values) => number) =>
    playbackOf(readReplay(encode(JSON.stringify({ ...FILE, entries }))), { replay: { rate } });

  test("follows the view, and pauses on a phase that took no time", () => {
    const playback = paced((view) => 4 * Number(view.scale));
    expect(playback.timeline.positions).toEqual([0, 15, 15.6, 23, 23, 53]);
    const { seek, play, state, session } = watch("spectator", playback);
    play(true);
    seek(22);
    expect([state().view.phase, session.now()]).toEqual(["round_end", 60]);
    seek(33);
    expect([state().speed, session.now()]).toEqual([2, 20]);
  });

  test("is the default when the game cannot read the view", () => {
    const rates = [(view: Values) => Number(view.missing), () => JSON.parse("")];
    expect(rates.map((rate) => paced(rate).timeline.duration)).toEqual([128, 128]);
  });
});

describe("a file", () => {
  const text = JSON.stringify(FILE, null, 2);
  const utf16 = (littleEndian: boolean) =>
    Uint8Array.from(
      [...`\ufeff${text}`].flatMap((letter) => {
        const unit = letter.charCodeAt(0);
        return littleEndian ? [unit & 255, unit >> 8] : [unit >> 8, unit & 255];
      }),
    );

  test.each([
    [
      "with a byte order mark and Windows line ends",
      encode(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`),
    ],
    ["as little-endian UTF-16", utf16(true)],
    ["as big-endian UTF-16", utf16(false)],
  ])("saved %s reads like a clean one", (_, bytes) => {
    expect(readReplay(bytes)).toEqual(FILE);
  });

  test.each([
    ["", "is empty"],
    ["PK\x03\x04", "is an archive"],
    ["<html>", "not a Fogline replay"],
    ["[]", "not a Fogline replay"],
    [text.slice(0, 500), "cut short"],
    [JSON.stringify({ ...FILE, version: 4, entries: "new" }), "from a newer Fogline"],
    [JSON.stringify({ ...FILE, seats: [{ ...FILE.seats[0], played_by: [7] }] }), 'its "seats"'],
    [JSON.stringify({ ...FILE, seats: [{}] }), '"seats" is missing or wrong'],
    [JSON.stringify({ ...FILE, entries: [] }), "holds no view"],
    [JSON.stringify({ ...FILE, entries: [change(0, 0, 5, [[], {}])] }), "entry 1 cannot be read"],
    [JSON.stringify({ ...FILE, entries: FILE.entries.toReversed() }), "entry 2 is out of order"],
    [JSON.stringify({ ...FILE, entries: FILE.entries.slice(1) }), "entry 6 does not fit"],
  ])("that is wrong (case %#) says why", (content, why) => {
    expect(() => playbackOf(readReplay(encode(content)), {})).toThrow(why);
  });

  function damage(node: unknown, route: number[], value: unknown): unknown {
    const [turn, ...rest] = route;
    if (turn === undefined || typeof node !== "object" || node === null) return value;
    const keys = Object.keys(node);
    const key = keys[turn % keys.length] ?? "extra";
    return Object.assign(structuredClone(node), {
      [key]: damage(Reflect.get(node, key), rest, value),
    });
  }

  test("with any one part damaged is refused with a reason, or plays to its end", () => {
    const route = fc.array(fc.nat(), { minLength: 1, maxLength: 7 });
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -2, max: 40 }),
      fc.constant(undefined),
    );
    const outcomes = { refused: 0, played: 0 };
    fc.assert(
      fc.property(fc.boolean(), route, junk, (inEntries, turns, value) => {
        const file = inEntries
          ? { ...FILE, entries: damage(FILE.entries, turns, value) }
          : damage(FILE, turns, value);
        let playback: ReturnType<typeof open>;
        try {
          playback = open(file);
        } catch (error) {
          expect(error).toBeInstanceOf(ReplayError);
          outcomes.refused++;
          return;
        }
        for (const viewpoint of [0, 1, "spectator", "everything"] as const) {
          const { seek, session, timeline } = watch(viewpoint, playback);
          for (const share of [0, 0.5, 1]) {
            seek(share * timeline.duration);
            expect(session.now()).not.toBeNaN();
          }
        }
        outcomes.played++;
      }),
      { seed: 1, numRuns: 1000 },
    );
    expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(50);
  });
});
