import { plural } from "@lingui/core/macro";

export function racesText(races: number): string {
  return plural(races, { one: "# race", other: "# races" });
}

export function practicesText(practices: number): string {
  return plural(practices, { one: "# practice", other: "# practices" });
}
