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
