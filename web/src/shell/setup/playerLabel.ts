import { t } from "@lingui/core/macro";
import { cards } from "../catalogue";
import { isBot } from "../format";

/** The label for a kind of player, such as "Bot". A language model is shown by its name. */
export function playerLabel(player: string, game: string): string {
  if (player === "open") return t`Person or agent`;
  if (player === "bot") return t`Bot`;
  if (!isBot(player)) return player;
  const id = player.slice("bot:".length);
  const kind = cards.get(game)?.bots?.[id] ?? id;
  return t`Bot (${kind})`;
}
