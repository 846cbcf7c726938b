/**
 * Finds names that could belong to the same child. A class stores no last names, so a person has to
 * confirm each match.
 */

export const LONGEST_NAME = 40;

// The language is fixed, since in Swedish or Turkish an accent makes another letter.
const loosely = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });
const alike = (a = "", b = "") => loosely.compare(a, b) === 0;

/** Whether the server treats two names as equal: they differ only in case, width or spacing. */
export function sameName(a: string, b: string): boolean {
  const fold = (name: string) =>
    name
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .toUpperCase()
      .trim()
      .split(/\s+/)
      .join(" ");
  return fold(a) === fold(b);
}

/** The words of a name, without the number of "Emma 2". */
function words(name: string): string[] {
  const plain = name.normalize("NFKC").replace(/(\p{L}\.?) ?\(?\d+\)?\s*$/u, "$1");
  return plain.split(/[\s,.-]+/).filter(Boolean);
}

export function shareFirstName(a: string, b: string): boolean {
  return alike(words(a)[0], words(b)[0]);
}

/** "Emma Smith" could be "emma", "Emma S." or "Emma 2", but not "Emma T.". */
export function couldBe(a: string, b: string): boolean {
  const within = (some: string[], others: string[]) =>
    some.every((word) => others.some((other) => alike(word, other.slice(0, word.length))));
  const [restOfA, restOfB] = [words(a).slice(1), words(b).slice(1)];
  return shareFirstName(a, b) && (within(restOfA, restOfB) || within(restOfB, restOfA));
}

/**
 * The listed children who might have typed this name. In some languages the first name comes last.
 */
export function namesakesOf<T extends { name: string }>(typed: string, children: T[]): T[] {
  return children.filter(
    ({ name }) =>
      shareFirstName(typed, name) || alike(typed, name) || alike(typed, words(name).at(-1)),
  );
}

/** The name itself if it is not taken, or else the name with the lowest unused number. */
export function freeName(name: string, taken: string[]): string {
  const stem = name.replace(/ \d+$/, "").slice(0, LONGEST_NAME - 4);
  let free = name;
  for (let n = 2; taken.some((other) => sameName(other, free)); n++) free = `${stem} ${n}`;
  return free;
}
