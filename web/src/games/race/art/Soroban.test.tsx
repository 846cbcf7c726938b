import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { upTo } from "../sequences";
import { Soroban } from "./Soroban";

/** Reads the drawing as a child would: by which beads touch the beam, and not by their colour. */
function read(value: number): number[] {
  const markup = renderToStaticMarkup(<Soroban value={value} className="" />);
  const [, top = 0, thickness = 0] = (
    /data-beam="true" y="(\d+)".*?height="(\d+)"/.exec(markup) ?? []
  ).map(Number);
  return markup
    .split("data-rod")
    .slice(1)
    .map((rod) => {
      const middles = [...rod.matchAll(/translate\(0 ([\d.]+)\)" data-bead/g)].map(([, y]) =>
        Number(y),
      );
      const [heaven, earth] = [middles.filter((y) => y < top), middles.filter((y) => y > top)];
      expect([heaven.length, earth.length]).toEqual([1, 4]);
      const bead = Math.min(...earth.slice(1).map((y, index) => y - (earth[index] ?? 0)));
      const raised = earth.filter((y, index) => y === top + thickness + (index + 0.5) * bead);
      return (heaven[0] === top - bead / 2 ? 5 : 0) + raised.length;
    });
}

test("the beads at the beam spell the number, with one heaven and four earth beads a rod", () => {
  for (const value of upTo(100)) expect(read(value).join("")).toBe(String(value));
});
