/** What a roster will do to a class, given the teacher's answers so far. */
import { couldBe, freeName, LONGEST_NAME, sameName, shareFirstName } from "../namesakes";
import type { Entry } from "./protocol";

export interface Member {
  id: number;
  name: string;
}

export interface Answer {
  ticked?: boolean;
  /** The id of the child whom the row means. `ask` reopens a match that was made automatically. */
  who?: number | "new" | "ask";
  name?: string;
}

export interface Step {
  /** The entry's index in the roster, which is also its key in `Answers`. */
  index: number;
  entry: Entry;
  /** The children of the class whom the entry could mean. */
  candidates: Member[];
  /** The candidate with exactly this name, unless another entry or child makes that ambiguous. */
  exactMatch?: Member;
  /** Whether the teacher is asked who is meant. Until they say, `who` is undefined. */
  asked: boolean;
  who?: Member | "new";
  /** What the child will be called. */
  name: string;
  clashes: boolean;
}

export type Answers = Record<number, Answer>;

export const fullName = ({ first, last }: Entry) => `${first} ${last}`.trim();

/** A step for each ticked entry. */
export function plan(entries: Entry[], members: Member[], answers: Answers): Step[] {
  const steps = entries.flatMap((entry, index): Step[] => {
    if (!(answers[index]?.ticked ?? !entry.left_out)) return [];
    const candidates = members.filter(
      ({ name }) => couldBe(fullName(entry), name) || sameName(entry.name, name),
    );
    return [{ index, entry, candidates, asked: false, name: entry.name, clashes: false }];
  });
  for (const step of steps) step.exactMatch = exactMatchOf(step, steps);
  decideWho(steps, members, answers);
  chooseNames(steps, members, answers);
  return steps;
}

export function isRenamed(step: Step): step is Step & { who: Member } {
  return typeof step.who === "object" && step.who.name !== step.name.trim();
}

function exactMatchOf(step: Step, steps: Step[]): Member | undefined {
  const named = ({ entry, candidates }: Step) =>
    candidates.find(({ name }) => sameName(name, entry.name));
  const exactMatch = named(step);
  if (!exactMatch || steps.find((other) => named(other) === exactMatch) !== step) return undefined;
  if (step.entry.last && step.entry.name !== step.entry.first) return exactMatch;
  // A plain "Emma" is unambiguous only if the roster's Emmas and the class's match one to one.
  const rivals = steps.filter(({ candidates }) => candidates.includes(exactMatch));
  return rivals.length === step.candidates.length && rivals.every(named) ? exactMatch : undefined;
}

function decideWho(steps: Step[], members: Member[], answers: Answers): void {
  // One shared name may be a coincidence. If most of the class matches, this is the same list
  // again.
  const familiar = steps.filter(({ candidates }) => candidates.length > 0);
  const met = new Set(familiar.flatMap(({ candidates }) => candidates));
  const isSameList = Math.min(familiar.length, met.size) > Math.max(1, members.length / 2);
  for (const step of steps) {
    const who = answers[step.index]?.who;
    step.asked =
      step.candidates.length > 0 && !(isSameList && step.exactMatch && who === undefined);
    step.who = who === "new" ? who : step.candidates.find(({ id }) => id === who);
  }
  const isFree = (member?: Member) => !steps.some(({ who }) => who === member);
  for (const step of steps.filter(({ asked, exactMatch }) => exactMatch && !asked)) {
    if (isFree(step.exactMatch)) step.who = step.exactMatch;
    else step.asked = true;
  }
  for (const step of steps) if (!step.candidates.some(isFree)) step.who ??= "new";
}

function chooseNames(steps: Step[], members: Member[], answers: Answers): void {
  const taken = members.map(({ name }) => name);
  for (const step of steps) {
    const { entry, who, index } = step;
    if (who) step.name = answers[index]?.name ?? proposal(entry, who, members, taken);
    if (who) taken.push(step.name);
  }
  const changing = steps.filter((step) => step.who === "new" || isRenamed(step));
  for (const step of changing) {
    // Children are renamed one at a time and then added, so only a new child can take an old name.
    const isVacated = (member: Member) =>
      step.who === member || (step.who === "new" && changing.some(({ who }) => who === member));
    const others = [
      ...members.filter((member) => !isVacated(member)),
      ...changing.filter((other) => other !== step),
    ];
    step.clashes = others.some(({ name }) => sameName(name, step.name));
  }
}

function proposal(entry: Entry, who: Member | "new", members: Member[], taken: string[]): string {
  if (who !== "new") {
    const saysMore = entry.name.length >= who.name.length && entry.doubt !== "numbered";
    return saysMore && !taken.some((name) => sameName(name, entry.name)) ? entry.name : who.name;
  }
  const hasNamesake = members.some(({ name }) => shareFirstName(name, entry.name));
  if (!hasNamesake || !entry.last || entry.name !== entry.first) return freeName(entry.name, taken);
  const initial = `${entry.first} ${[...entry.last][0]}.`;
  const name = taken.some((other) => sameName(other, initial)) ? fullName(entry) : initial;
  return freeName(name.slice(0, LONGEST_NAME), taken);
}
