/** The messages of a forged intercept. They use the fixed sentences that bots can parse. */

import { counted } from "../../format";
import type { PlayerView, TownView } from "../../generated";
import { nationName, tables } from "../../tables";
import { chosenOrFirst } from "../controls";
import { living } from "../relations";

const { sentences } = tables.diplomacy;

export type Claim = keyof typeof sentences;

export const CLAIMS: Record<Claim, string> = {
  war_plan: "A plan to attack",
  sabotage: "A confession of sabotage",
  war_pact: "A promise of war",
  no_war_plan: "No plan for war",
};

/** What the forger has chosen. Whatever is missing or impossible gets a default. */
export interface Choices {
  claim: Claim;
  to?: number;
  nation?: number;
  city?: number;
  soldiers?: number;
  day?: number;
}

const USUAL_SOLDIERS = 10;
const DAYS_AHEAD = 7;

export const knownTowns = (view: PlayerView): TownView[] =>
  Object.values(view.scene.towns).toSorted(
    (a, b) => a.nation - b.nation || Number(b.capital) - Number(a.capital),
  );

export const hasBlank = (claim: Claim, blank: string) => sentences[claim].includes(`{${blank}}`);

/** A line as `sender` would have sent it, with the options for each of its blanks. */
export function compose(view: PlayerView, sender: number, choices: Choices) {
  const { claim, soldiers = USUAL_SOLDIERS } = choices;
  const townsOf = (nation?: number) => knownTowns(view).filter((town) => town.nation === nation);
  const nations = living(view)
    .filter((each) => each !== sender && (!hasBlank(claim, "city") || townsOf(each).length > 0))
    .toSorted((a, b) => Number(a === view.seat) - Number(b === view.seat));
  const nation = chosenOrFirst(nations, choices.nation);
  const towns = townsOf(nation);
  const town = towns.find(({ id }) => id === choices.city) ?? towns[0];
  // A promise goes to another nation. Other messages go to the general staff by default.
  const others = living(view).filter((each) => each !== sender && each !== nation);
  const readers =
    claim === "war_pact" && others.length > 0
      ? others
      : [sender, ...living(view).filter((each) => each !== sender)];
  const to = chosenOrFirst(readers, choices.to) ?? sender;
  const day = choices.day ?? Math.min(view.last_day, view.day + DAYS_AHEAD);
  // Most of a rival's cities may be unexplored, and too small a count would give the forgery away.
  const cities = Math.max(1, townsOf(sender).length, townsOf(view.seat).length);
  const blanks: Record<string, string | number | undefined> = {
    nation: nationName(nation ?? -1),
    city: town?.name,
    cities: counted(cities, "city", "cities"),
    soldiers,
    day,
  };
  const said = sentences[claim].replace(/{(\w+)}/g, (_, blank) => `${blanks[blank]}`);
  return { said, to, readers, nation, nations, town, towns, soldiers, day };
}
