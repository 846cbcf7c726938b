import { plural, t } from "@lingui/core/macro";
import { formatNumber, formatTime } from "../../shell";
import type { Course } from "./generated";

const METRES_A_ROUTE = 1000;

/** Progress as the number that is shown: whole metres, and tenths of a lap. */
export function progressCount(measure: Course["measure"], progress: number): number {
  if (measure === "distance") return Math.round(progress * METRES_A_ROUTE);
  return measure === "laps" ? Math.floor(progress * 10 + 1e-6) / 10 : progress;
}

export function progressText(measure: Course["measure"], progress: number): string {
  const count = progressCount(measure, progress);
  switch (measure) {
    case "steps":
      return plural(count, { one: "# step", other: "# steps" });
    case "laps":
      return plural(count, { one: "# lap", other: "# laps" });
    case "deliveries":
      return plural(count, { one: "# delivery", other: "# deliveries" });
    case "distance":
      return t({ message: `${count} m`, comment: "Metres." });
  }
}

/** "3 of 8 steps". */
export function shareText(measure: Course["measure"], progress: number, goal: number): string {
  const done = formatNumber(progressCount(measure, progress));
  const count = progressCount(measure, goal);
  switch (measure) {
    case "steps":
      return plural(count, { one: `${done} of # step`, other: `${done} of # steps` });
    case "laps":
      return plural(count, { one: `${done} of # lap`, other: `${done} of # laps` });
    case "deliveries":
      return plural(count, { one: `${done} of # delivery`, other: `${done} of # deliveries` });
    case "distance": {
      const metres = formatNumber(count);
      return t`${done} of ${metres} m`;
    }
  }
}

export function pointsText(points: number): string {
  return plural(points, { one: "# point", other: "# points" });
}

export function minutesAndSeconds(seconds: number): string {
  return formatTime(Math.max(0, Math.ceil(seconds)), "second");
}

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
