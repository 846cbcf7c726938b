/** The draft of a deal, and the rules for which terms it may contain. */

import { dayOf } from "../../format";
import type { Deal, PlayerView, Terms, Tools } from "../../generated";
import { nationName, tables } from "../../tables";
import { chosenOrFirst } from "../controls";
import { dealWith, living, relationWith, standingPromise } from "../relations";
import { GOODS, type Good, goodsWords, isGood, type Term, type Treaty, termsIn } from "./terms";

/** On your own side, `report_id` says which of your reports `report_on` refers to. */
export type Side = Terms & { report_id?: number };

export interface Draft {
  give: Side;
  ask: Side;
  treaty: Treaty | null;
}

/** One side of a deal with `partner`. */
export interface Place {
  view: PlayerView;
  partner: number;
  side: "give" | "ask";
}

export const EMPTY: Draft = { give: {}, ask: {}, treaty: null };

const DAYS_TO_JOIN = 7;

export const isEmpty = ({ give, ask, treaty }: Draft) =>
  treaty === null && termsIn(give).length + termsIn(ask).length === 0;

export function possibleTreaty(view: PlayerView, partner: number): Treaty | null {
  const relation = relationWith(view, partner);
  return relation === "war" ? "peace" : relation === "peace" ? "alliance" : null;
}

/** The amount that you can offer, including the escrow of an offer that this one would replace. */
export function available(view: PlayerView, partner: number, good: Good): number {
  const held = good === "money" ? view.treasury.money : (view.resources[good]?.stock ?? 0);
  const open = dealWith(view, partner);
  return Math.floor(held + (open?.sender === view.seat ? (open.give[good] ?? 0) : 0));
}

/** Steps grow with the amount, so that a few taps reach any sum. */
export function stepOf(good: Good, from: number): number {
  const scale = good === "money" ? 1000 : tables.resources[good].storage;
  const least = 10 ** Math.round(Math.log10(scale)) / 20;
  return least * (from < 6 * least ? 1 : from < 20 * least ? 2 : from < 100 * least ? 5 : 20);
}

const giverAndHolder = ({ view: { seat }, partner, side }: Place) =>
  side === "give" ? ([seat, partner] as const) : ([partner, seat] as const);

/** The nations on which this side could promise war. */
export function enemiesFor(place: Place): number[] {
  const [giver, holder] = giverAndHolder(place);
  return living(place.view).filter(
    (nation) =>
      ![giver, holder].includes(nation) && place.view.nations[giver]?.relations[nation] !== "war",
  );
}

/** The nations that you can ask for a report on. The partner is omitted: it can't spy on itself. */
export const subjectsFor = ({ view, partner }: Place) =>
  living(view)
    .filter((nation) => nation !== partner)
    .toSorted((a, b) => Number(a === view.seat) - Number(b === view.seat));

export function whyNotAdd(place: Place, term: Term): string | null {
  const { view, partner, side } = place;
  if (isGood(term))
    return side === "give" && available(view, partner, term) < 1 ? "You have none to give." : null;
  if (term === "map") return null;
  if (term === "report_on")
    return side === "give" && view.desk_scene.reports.length === 0
      ? "You have no reports. Spies bring them, or you can forge one under Reports."
      : null;
  const standing = standingPromise(view, ...giverAndHolder(place), term);
  if (standing) return `That promise already stands, until day ${dayOf(standing.until - 1)}.`;
  return term === "join_war" && enemiesFor(place).length === 0
    ? "There is no third nation to make war on."
    : null;
}

/** The initial value of a newly added term. */
export function initialTerm(place: Place, term: Term): Side {
  const { view, partner, side } = place;
  if (isGood(term)) {
    const most = side === "give" ? available(view, partner, term) : Infinity;
    return { [term]: Math.min(most, (term === "money" ? 4 : 2) * stepOf(term, 0)) };
  }
  if (term === "report_on") {
    const latest = view.desk_scene.reports.at(-1);
    return side === "give"
      ? { report_on: latest?.nation, report_id: latest?.id }
      : { report_on: subjectsFor(place)[0] };
  }
  if (term !== "join_war") return { [term]: true };
  const enemies = enemiesFor(place);
  const [, holder] = giverAndHolder(place);
  const foe = enemies.find((nation) => view.nations[holder]?.relations[nation] === "war");
  const unallied = enemies.find((nation) =>
    [view.seat, partner].every((party) => view.nations[party]?.relations[nation] !== "alliance"),
  );
  const nation = chosenOrFirst(enemies, foe ?? unallied);
  if (nation === undefined) return {};
  return { join_war: { nation, by_day: Math.min(view.last_day, view.day + DAYS_TO_JOIN) } };
}

export function without(terms: Side, term: Term): Side {
  const { [term]: _, ...rest } = terms;
  return term === "report_on" ? { ...rest, report_id: undefined } : rest;
}

/** Removes terms that are no longer possible, so that the draft shown is the draft sent. */
export function withoutStaleTerms(view: PlayerView, partner: number, draft: Draft): Draft {
  function fit(side: Place["side"]): Side {
    const place = { view, partner, side };
    let terms = draft[side];
    const { join_war: pact, report_id: id } = terms;
    const stale = (term: Term) =>
      whyNotAdd(place, term) !== null ||
      (term === "join_war" && !enemiesFor(place).includes(pact?.nation ?? -1)) ||
      (term === "report_on" &&
        (side === "give"
          ? !view.desk_scene.reports.some((report) => report.id === id)
          : !subjectsFor(place).includes(terms.report_on ?? -1)));
    for (const term of termsIn(terms))
      if (!isGood(term) && stale(term)) terms = without(terms, term);
    return terms;
  }
  const treaty = draft.treaty === possibleTreaty(view, partner) ? draft.treaty : null;
  return { give: fit("give"), ask: fit("ask"), treaty };
}

/** The reports that would meet a request for one on this nation, the best choice first. */
export const reportsOn = (view: PlayerView, nation: number | undefined) =>
  view.desk_scene.reports
    .filter((report) => report.nation === nation)
    .toReversed()
    .toSorted((a, b) => Number(a.forged ?? false) - Number(b.forged ?? false));

/**
 * Converts a deal from either side into your own draft. A forgery can have the same title and date
 * as a true report, so `reportId` says which is meant.
 */
export function draftFrom(view: PlayerView, deal: Deal, reportId?: number): Draft {
  const [mine, theirs] = deal.sender === view.seat ? [deal.give, deal.ask] : [deal.ask, deal.give];
  const [{ report: cover, ...give }, { report: _, ...ask }] = [mine, theirs];
  const fitting = reportsOn(view, give.report_on).filter(
    ({ kind, name, at }) =>
      !cover || (kind === cover.kind && name === cover.name && at === cover.at),
  );
  const report = fitting.find(({ id }) => id === reportId) ?? fitting[0];
  return { give: { ...give, report_id: report?.id }, ask, treaty: deal.treaty };
}

export function whyNotPay(view: PlayerView, partner: number, terms: Terms): string | null {
  const short = GOODS.find((good) => (terms[good] ?? 0) > available(view, partner, good));
  return short ? `You have only ${goodsWords(short, available(view, partner, short))}.` : null;
}

export function whyNotSend(view: PlayerView, partner: number, draft: Draft): string | null {
  const { give, ask, treaty } = draft;
  if (isEmpty(draft)) return "Pick an idea, or add something to either side.";
  if (relationWith(view, partner) === "war" && !treaty && (give.keep_out || ask.keep_out))
    return `At war with ${nationName(partner)}, a promise to keep out needs peace too.`;
  return whyNotPay(view, partner, give);
}

export function toArguments(
  nation: number,
  { give: { report_on: _, ...give }, ask, treaty }: Draft,
): Tools["propose_deal"]["arguments"] {
  return { nation, give, ask, treaty };
}
