import { useLocation } from "wouter";
import { cards, loadGame } from "../catalogue";
import type { QuickStart } from "../contract";
import { roomPath } from "../server/invites";
import { startAtOnce } from "../server/rooms";

/** Gives a function that starts a match of the game in a new room, and goes there. */
export function useQuickStart(game: string): (start: QuickStart) => Promise<void> {
  const [, navigate] = useLocation();
  return async ({ settings, seats }) => {
    // The match starts only once its screen is here, so a slow network costs no game time.
    await Promise.all([loadGame(game), import("../room/RoomPage")]);
    const room = { game, settings: { ...cards.get(game)?.settings, ...settings }, seats };
    navigate(roomPath(await startAtOnce(room)));
  };
}
