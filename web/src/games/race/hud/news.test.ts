import { expect, test } from "vitest";
import { type News, readNews } from "./news";

test("a row reads as the object that an old replay holds", () => {
  const passenger = { name: "Bo", face: 1 };
  const delivery: News = { at: 4, kind: "delivery", seat: 2, count: 20, passenger };
  expect(readNews([4, "delivery", 2, 20, ["Bo", 1]])).toEqual(delivery);
  expect(readNews(delivery)).toEqual(delivery);
  expect(readNews([9, "route", null, 2, null]).passenger).toBeUndefined();
});
