import { expect, test } from "vitest";
import type { Entrant } from "../generated";
import { trainPosition } from "./paths";

const times = [0, 1.8, 4.2, 7.8, 14.4, 30];
const racer: Entrant = { name: "Ada", bot: null, pace: "normal", path_times: times };

test("the ends of a path give the points that an old replay spells out", () => {
  const places = [4676, 5489, 6340, 7247, 8185, 8869];
  for (const path of [
    [14, ...places],
    [14, 4676, 8869],
  ]) {
    const view = { racers: [racer], paths: [path] };
    const found = times.map((time) => trainPosition(view, 0, 14 + time) * 10_000);
    expect(found).toEqual(places.map((place) => expect.closeTo(place, -0.3)));
  }
});
