/** UI state changes that open each page of the Diplomacy window. */

import type { News } from "../generated";
import type { UiState } from "../uiState";

export const diplomacyAt = (diplomacyTab: UiState["diplomacyTab"]) =>
  ({ window: "diplomacy", diplomacyTab, partner: null }) as const;

export const talksWith = (partner: number) => ({ ...diplomacyAt("nations"), partner });

/** The page that a line of news about another nation leads to. */
export function pageFor({ kind, nation }: News) {
  if (kind === "accusation") return diplomacyAt("accusations");
  const isPrivate = kind === "deal" || kind === "promise";
  return isPrivate && nation !== null ? talksWith(nation) : diplomacyAt("nations");
}
