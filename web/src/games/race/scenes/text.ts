/** Fits text into a drawing, where the browser neither wraps nor truncates it. */

/** One visible character, with its accents or joined emoji. Firefox 121 has no `Intl.Segmenter`. */
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|\u200d.)*/gu;

/** Truncates a name to fit a label in a drawing. */
export function truncateName(name: string, most = 12): string {
  const letters = name.match(LETTER) ?? [];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : name;
}

/** A rough width of a text in ems, good enough to size the shape behind it in a drawing. */
export function widthInEms(text: string): number {
  return [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : 0.57), 0);
}
