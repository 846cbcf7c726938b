/**
 * What a game gives the shell. `games/ID/card.tsx` has a `GameCard` as its default export, and
 * `games/ID/index.tsx` a `GameModule`. Both are optional: a game with neither gets a plain card
 * and a screen generated from its view and its tools.
 */
import type { LucideIcon } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import type { GameInfo, Outcome, Values } from "./server/protocol";

/** A match that one click on the home page starts. The visitor takes the first open seat. */
export interface QuickStart {
  /** The button's text. By default "Play against bots". */
  label?: string;
  icon?: LucideIcon;
  /** Laid over the card's `settings`. */
  settings?: Values;
  seats?: string[];
}

/** It is part of the home page, so it stays small and imports nothing from the game's screen. */
export interface GameCard {
  /** An SVG with `viewBox="0 0 400 240"` and `preserveAspectRatio="xMidYMid slice"`. */
  Art: ComponentType<{ className?: string }>;
  /** The game's title and summary, marked for translation. By default the server's English. */
  title?: string;
  summary?: string;
  /** The translated name of each bot, by what follows `bot:`. */
  bots?: Record<string, string>;
  /** Its screens are translated. Otherwise the shell keeps them in English, left to right. */
  translated?: boolean;
  /** A few words each, such as "2 to 4 players" and "10 minutes". */
  facts: string[];
  /** The place on the home page, lowest first. */
  order: number;
  /** Shown over the seats when a room is set up and in its lobby, if their order matters. */
  seatNote?: string;
  /** What every room made in the browser starts from, where that differs from the defaults. */
  settings?: Values;
  /** A button each. Several with labels share a row under the words "Play against bots". */
  quickStarts: QuickStart[];
  links?: { label: string; href: string }[];
  /**
   * Asked first about a typed code, since wrong codes are rationed. Gives its page, or null if it
   * is not of the game's own shape, or throws a `Refusal`.
   */
  claimCode?: (code: string) => Promise<string | null>;
  /** More pages, by wouter pattern. A page reads its parameters with `useParams`. */
  routes?: { path: string; load: () => Promise<{ default: ComponentType }> }[];
}

export interface SettingsFormProps {
  game: GameInfo;
  /** Every setting, with the defaults filled in. */
  values: Values;
  onChange(changed: Values): void;
  /** True for everybody in a lobby but the host. */
  disabled: boolean;
}

export interface GuideStep {
  title: string;
  body: ReactNode;
}

/** Steps of a number over a replay. `at` is a place in it, from 0 to 1. */
export type Series = { at: number; value: number }[];

export interface ReplayExtrasProps<V> {
  /** A number read from the view with everything shown, at each change. Null leaves a gap (NaN). */
  series(read: (view: V) => number | null): Series;
}

export interface GameModule<V = Values> {
  /** Fills its parent (`h-full`), and is mounted afresh for each match and each replay seat. */
  Screen: ComponentType;
  /** Replaces the form that is generated from the settings' schema. */
  SettingsForm?: ComponentType<SettingsFormProps>;
  /** Replaces the lobby. It has a session with no view, and may use the shell's lobby parts. */
  Lobby?: ComponentType;
  /** Replaces the standings in the results, above the shell's buttons. It has the last view. */
  Results?: ComponentType<{ outcome: Outcome }>;
  /** Shown in a player's first match, and again by the help button. */
  guide?: GuideStep[] | ((view: V, settings: Values) => GuideStep[]);
  /** Whether this match gives its own instructions, so that the guide waits for the next. */
  isTutorial?: (view: V) => boolean;
  /** Players cannot open the communications log while the match runs, as it would cover the game. */
  shutsLog?: boolean;
  /** Game time as text, for the log and the replay. */
  formatTime?: (time: number) => string;
  replay?: {
    /** Game time for each real second, at normal speed. A function gets the view with everything shown. */
    rate?: number | ((view: V) => number);
    /** Rewords the text of an event that an earlier release recorded. */
    reword?: (text: string) => string;
    /** Shown beside the replay, inside its session. `<ReplayPlot>` draws a series. */
    Extras?: ComponentType<ReplayExtrasProps<V>>;
  };
}
