import { counted, formatTime } from "../../shell";
import type { Course } from "./generated";

export const METRES_A_ROUTE = 1000;

export function progressText(measure: Course["measure"], progress: number): string {
  switch (measure) {
    case "steps":
      return counted(progress, "step");
    case "laps":
      return counted(Math.floor(progress * 10 + 1e-6) / 10, "lap");
    case "deliveries":
      return counted(progress, "delivery", "deliveries");
    case "distance":
      return `${Math.round(progress * METRES_A_ROUTE)} m`;
  }
}

export function minutesAndSeconds(seconds: number): string {
  return formatTime(Math.max(0, Math.ceil(seconds)), "second");
}

/** A name that fits a label in a drawing. */
export function clipped(name: string, most = 12): string {
  const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : name;
}
