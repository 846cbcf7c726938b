import { t } from "@lingui/core/macro";
import { cards } from "../catalogue";
import { isBot } from "../words";

/** What kind of player has a seat of this game. A language model goes by its own name. */
export function playerLabel(player: string, game: string): string {
  if (player === "open") return t`Person or agent`;
  if (player === "bot") return t`Bot`;
  if (!isBot(player)) return player;
  const id = player.slice("bot:".length);
  const kind = cards.get(game)?.bots?.[id] ?? id;
  return t`Bot (${kind})`;
}
