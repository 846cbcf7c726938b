import { expect, test } from "vitest";
import { readReplay } from "./file";
import { playbackOf, replaySession } from "./playback";

const samples = import.meta.glob<string>("../../../../tests/stored/*/replay.json", {
  query: "?raw",
  import: "default",
  eager: true,
});

test("the replay file of every release plays from its countdown to its finish", () => {
  expect(Object.keys(samples)).not.toEqual([]);
  for (const [path, text] of Object.entries(samples)) {
    const playback = playbackOf(readReplay(new TextEncoder().encode(text)), {});
    const session = replaySession(playback, 0);
    session.follow();
    expect(session.store.getState().view, path).toMatchObject({ phase: "countdown" });
    playback.seek(playback.timeline.duration);
    expect(session.store.getState().view, path).toMatchObject({ phase: "finished", ranks: [1] });
  }
});
