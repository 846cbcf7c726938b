/**
 * The interface between the shell and a game that is built into the web app. It is not public: a
 * game in a separate package uses packaged/screen.d.ts.
 *
 * The default export of `games/ID/card.tsx` is a `GameCard`, and that of `games/ID/index.tsx` is a
 * `GameModule`. A game's screen may use the style sheet's variants `wide`, `narrow` and `short`,
 * for a desktop, a phone, and a phone in landscape.
 */
import type { LucideIcon } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import type { GameInfo, Outcome, Values } from "./server/protocol";

/** A match that one click on the home page starts. The visitor takes the first open seat. */
export interface QuickStart {
  /** The button's text. By default "Play against bots". */
  label?: string;
  icon?: LucideIcon;
  /** Overrides for the card's `settings`. */
  settings?: Values;
  seats?: string[];
}

/** A card is in the home page's bundle, so keep it small and import nothing from the screen. */
export interface GameCard {
  /** An SVG with `viewBox="0 0 400 240"` and `preserveAspectRatio="xMidYMid slice"`. */
  Art: ComponentType<{ className?: string }>;
  /** The game's title and summary, marked for translation. By default the server's English. */
  title?: string;
  summary?: string;
  /** The translated name of each bot, by what follows `bot:`. */
  bots?: Record<string, string>;
  /** Whether the game's screens are translated. If not, they are shown in English, left to right. */
  translated?: boolean;
  /** A few words each, such as "2 to 4 players" and "10 minutes". */
  facts: string[];
  /** The card's position on the home page, lowest first. */
  order: number;
  /** Shown above the seats on the set-up page and in the lobby. Use it if their order matters. */
  seatNote?: string;
  /** The initial settings of rooms made in the browser, where they differ from the defaults. */
  settings?: Values;
  /** Each is a button. Several with labels share a row under the heading "Play against bots". */
  quickStarts: QuickStart[];
  links?: { label: string; href: string }[];
  /**
   * Called with a typed code before it is tried as a room code, because wrong codes are rate
   * limited. Returns the path to open, or null if the code is not in this game's format. It may
   * throw a `Refusal`.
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

/** How a number changes during a replay. `at` is the position in the replay, from 0 to 1. */
export type Series = { at: number; value: number }[];

export interface ReplayExtrasProps<V> {
  /** Calls `read` with the full view, secrets included, at each change. Null leaves a gap (NaN). */
  series(read: (view: V) => number | null): Series;
}

export interface GameModule<V = Values> {
  /** Fills its parent (`h-full`), and is mounted again for each match and each replay seat. */
  Screen: ComponentType;
  /** Replaces the form that is generated from the settings' schema. */
  SettingsForm?: ComponentType<SettingsFormProps>;
  /** Replaces the lobby. Its session has no view yet. It may use the shell's lobby components. */
  Lobby?: ComponentType;
  /** Replaces the standings in the results, above the shell's buttons. It can read the final view. */
  Results?: ComponentType<{ outcome: Outcome }>;
  /** Shown in a player's first match, and again by the help button. */
  guide?: GuideStep[] | ((view: V, settings: Values) => GuideStep[]);
  /** Whether this match gives its own instructions, so the guide is saved for the next match. */
  isTutorial?: (view: V) => boolean;
  /** Stops players opening the communications log during the match, where it would cover the game. */
  hidesLog?: boolean;
  /** Game time as text, for the log and the replay. */
  formatTime?: (time: number) => string;
  replay?: {
    /** Game time per real second, at normal speed. A function gets the view with all secrets. */
    rate?: number | ((view: V) => number);
    /** Rewords the text of an event that an earlier release recorded. */
    reword?: (text: string) => string;
    /** Shown beside the replay, inside its session. `<ReplayPlot>` draws a series. */
    Extras?: ComponentType<ReplayExtrasProps<V>>;
  };
}
