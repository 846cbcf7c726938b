/** The names, icons and descriptions of a deal's terms. */
import { Binoculars, EyeOff, Fence, Map as MapIcon, Swords } from "lucide-react";
import { listedInEnglish } from "../../../../shell";
import { Emblem } from "../../art/Art";
import { dayOf, money, whole } from "../../format";
import type { Deal, PromiseView, Terms } from "../../generated";
import { nationName, RESOURCES, type Resource, tables } from "../../tables";
import { reportTitle } from "../reports/titles";

export type Good = "money" | Resource;
export type Term = Good | "map" | "report_on" | PromiseView["kind"];
export type Treaty = NonNullable<Deal["treaty"]>;

const rules = tables.diplomacy;
const ICONS = {
  map: MapIcon,
  report_on: Binoculars,
  keep_out: Fence,
  no_spying: EyeOff,
  join_war: Swords,
};
const NAMES = {
  map: "Map",
  report_on: "Report",
  keep_out: "Keep out",
  no_spying: "No spying",
  join_war: "Join a war",
};

export const GOODS: readonly Good[] = ["money", ...RESOURCES];
export const PROMISES = ["keep_out", "no_spying", "join_war"] as const;
export const TERMS: readonly Term[] = [...GOODS, "map", "report_on", ...PROMISES];

export const isGood = (term: Term): term is Good => !(term in NAMES);
export const termsIn = (terms: Terms) => TERMS.filter((term) => terms[term] !== undefined);

export function termName(term: Term): string {
  if (!isGood(term)) return NAMES[term];
  return term === "money" ? "Money" : tables.resources[term].name;
}

export const MEANINGS: Partial<Record<Term, string>> = {
  map: "All the land explored so far.",
  keep_out: `For ${rules.promise_days} days: no war, and no army (${rules.army} or more soldiers) camped at the border, unless against a common enemy. Any there now has ${rules.days_to_leave} days to go.`,
  no_spying: `For ${rules.promise_days} days: no sabotage, city reports or intercepts.`,
  join_war: "To declare war on a third nation by the end of that day.",
};

export const TREATIES: Record<Treaty, { name: string; words: string; meaning: string }> = {
  peace: {
    name: "Peace",
    words: "peace",
    meaning: `The war ends. It binds both for ${rules.treaty_days} days.`,
  },
  alliance: {
    name: "Alliance",
    words: "an alliance",
    meaning: `Borders open. It binds both for ${rules.treaty_days} days.`,
  },
};

export function TermIcon({ term, className = "size-5" }: { term: Term; className?: string }) {
  if (isGood(term)) return <Emblem name={term} className={className} />;
  const Icon = ICONS[term];
  return <Icon aria-hidden className={`shrink-0 text-muted ${className}`} />;
}

export function promiseWords(kind: PromiseView["kind"], enemy: number | null = null): string {
  if (enemy !== null) return `to make war on ${nationName(enemy)}`;
  return kind === "keep_out" ? "to keep out" : "not to spy";
}

export const goodsWords = (good: Good, count: number) =>
  good === "money" ? money(count) : `${whole(count)} ${termName(good).toLowerCase()}`;

/** One term of a side, as it would stand in a sentence. */
export function termWords(terms: Terms, term: Term): string {
  if (isGood(term)) return goodsWords(term, terms[term] ?? 0);
  if (term === "map") return "a map";
  if (term === "report_on") return `a report on ${nationName(terms.report_on ?? -1)}`;
  const pact = term === "join_war" ? terms.join_war : undefined;
  return `a promise ${promiseWords(term, pact?.nation)}${pact ? ` by day ${pact.by_day}` : ""}`;
}

/** `own` is whether these terms are what the reader gives. */
export function termNote({ report }: Terms, term: Term, own: boolean): string | undefined {
  if (term !== "report_on") return MEANINGS[term];
  return report
    ? `${reportTitle(report)}, day ${dayOf(report.at)}. Nothing says that it is true.`
    : `${own ? "You" : "They"} choose which.`;
}

/** The label for a side that gives nothing but the treaty. */
export const onlyTreaty = (treaty: Deal["treaty"]) => treaty && `Only ${TREATIES[treaty].words}`;

/** Such as "peace and 300M in return for a map", as the sender would put it. */
export function summary({ give, ask, treaty }: Pick<Deal, "give" | "ask" | "treaty">): string {
  const mutual: Term[] = PROMISES.filter(
    (kind) => give[kind] && ask[kind] && termWords(give, kind) === termWords(ask, kind),
  );
  const swapsMaps = give.map && ask.map;
  const shared: Term[] = swapsMaps ? [...mutual, "map"] : mutual;
  const words = (terms: Terms) =>
    termsIn(terms).flatMap((term) => (shared.includes(term) ? [] : termWords(terms, term)));
  const pledges = listedInEnglish(
    mutual.map((kind) => termWords(give, kind).replace("a promise ", "")),
  );
  const given = listedInEnglish([
    ...(treaty ? [TREATIES[treaty].words] : []),
    ...words(give),
    ...(swapsMaps ? ["an exchange of maps"] : []),
    ...(pledges ? [`mutual promises ${pledges}`] : []),
  ]);
  const asked = listedInEnglish(words(ask));
  return asked ? `${given || "nothing"} in return for ${asked}` : given || "nothing";
}
