/** The ways into the Diplomacy window, as changes to the desk. */
import type { DeskState } from "../desk";
import type { News } from "../generated";

export const diplomacyAt = (diplomacyTab: DeskState["diplomacyTab"]) =>
  ({ window: "diplomacy", diplomacyTab, partner: null }) as const;

export const talksWith = (partner: number) => ({ ...diplomacyAt("nations"), partner });

/** The page that a line of news about another nation leads to. */
export function pageFor({ kind, nation }: News) {
  if (kind === "accusation") return diplomacyAt("accusations");
  const isPrivate = kind === "deal" || kind === "promise";
  return isPrivate && nation !== null ? talksWith(nation) : diplomacyAt("nations");
}
