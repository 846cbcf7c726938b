/** Templates for common deals. */
import type { PlayerView } from "../../generated";
import { relationWith } from "../relations";
import { type Draft, initialTerm, type Place, possibleTreaty, whyNotAdd } from "./draft";
import { type Term, TREATIES } from "./terms";

const TEMPLATES: readonly { name: string; give: Term[]; ask: Term[] }[] = [
  { name: "Swap maps", give: ["map"], ask: ["map"] },
  { name: "Both keep out", give: ["keep_out"], ask: ["keep_out"] },
  { name: "Gift", give: ["money"], ask: [] },
  { name: "Buy a report", give: ["money"], ask: ["report_on"] },
  { name: "Sell a report", give: ["report_on"], ask: ["money"] },
  { name: "Pay for a war", give: ["money"], ask: ["join_war"] },
];

/** The templates that are possible with this nation now. */
export function templatesFor(view: PlayerView, partner: number): { name: string; draft: Draft }[] {
  const treaty = possibleTreaty(view, partner);
  const place = (side: Place["side"]) => ({ view, partner, side });
  const possible = (side: Place["side"], terms: Term[]) =>
    terms.every((term) => whyNotAdd(place(side), term) === null);
  const fill = (side: Place["side"], terms: Term[]) =>
    Object.assign({}, ...terms.map((term) => initialTerm(place(side), term)));
  const atWar = relationWith(view, partner) === "war";
  const bid: Term[] = possible("give", ["money"]) ? ["money"] : [];
  return [
    ...(treaty
      ? [
          {
            name: `Buy ${TREATIES[treaty].words}`,
            draft: { give: fill("give", bid), ask: {}, treaty },
          },
        ]
      : []),
    ...TEMPLATES.filter(({ give, ask }) => possible("give", give) && possible("ask", ask)).map(
      ({ name, give, ask }) => ({
        name,
        draft: {
          give: fill("give", give),
          ask: fill("ask", ask),
          treaty: atWar && give.includes("keep_out") ? treaty : null,
        },
      }),
    ),
  ];
}
