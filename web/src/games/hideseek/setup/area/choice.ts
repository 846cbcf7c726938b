/** The settings that narrow a map, and how they are put into words. */

import type { GameSettings } from "../../generated";
import type { Line, Network, TrainClass } from "../../map/network";

export type Corner = [lat: number, lon: number];
export type Mode = GameSettings["modes_off"][number];

export interface Choice {
  play_area: Corner[] | null;
  lines_off: string[];
  modes_off: Mode[];
  start_station: string | null;
}

export const WHOLE_MAP: Choice = {
  play_area: null,
  lines_off: [],
  modes_off: [],
  start_station: null,
};

export const MODES: Record<Mode, string> = {
  rail: "Trains",
  metro: "Metro",
  tram: "Trams",
  bus: "Buses",
  ferry: "Ferries",
};

export const CLASSES: Record<TrainClass, string> = {
  highspeed: "High-speed",
  intercity: "Intercity",
  regional: "Regional",
};

export function choiceIn(settings: GameSettings): Choice {
  const { play_area, lines_off, modes_off, start_station } = settings;
  return { play_area, lines_off, modes_off, start_station };
}

export function modeOf(line: Line): Mode {
  return (line.mode ?? "rail") as Mode;
}

export function narrows({ play_area, lines_off, modes_off }: Choice): boolean {
  return play_area !== null || lines_off.length + modes_off.length > 0;
}

/** Returns the list `off` after switching `these` on or off. */
export function switched<T>(off: T[], these: T[], on: boolean): T[] {
  const changed = new Set(these);
  return [...off.filter((each) => !changed.has(each)), ...(on ? [] : changed)];
}

const MAX_NAMED = 3;

/** What is switched off, by whole modes, classes and operators where that is shorter. */
export function thingsOff(network: Network, { lines_off, modes_off }: Choice): string[] {
  const off = new Set(lines_off);
  const names = modes_off.map((mode) => MODES[mode]);
  let unnamed = network.lines.filter((line) => off.has(line.id));
  const groupings = [
    (line: Line) => modeOf(line) === "rail" && `${CLASSES[line.train_class]} trains`,
    (line: Line) => line.operator,
  ];
  for (const groupOf of groupings) {
    const running = new Set(network.lines.filter((line) => !off.has(line.id)).map(groupOf));
    const whole = [...new Set(unnamed.map(groupOf))].filter(
      (group): group is string => Boolean(group) && !running.has(group),
    );
    if (whole.length > MAX_NAMED) continue;
    names.push(...whole);
    unnamed = unnamed.filter((line) => !whole.some((group) => group === groupOf(line)));
  }
  if (unnamed.length <= MAX_NAMED) return [...names, ...unnamed.map((line) => line.name)];
  return [...names, `${unnamed.length} ${names.length ? "more lines" : "lines"}`];
}
