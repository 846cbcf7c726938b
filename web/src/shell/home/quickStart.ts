import { useLocation } from "wouter";
import { cards, loadGame } from "../catalogue";
import type { QuickStart } from "../contract";
import { roomPath } from "../server/invites";
import { createAndStart } from "../server/rooms";

/** Returns a function that starts a match of the game in a new room, and navigates to it. */
export function useQuickStart(game: string): (start: QuickStart) => Promise<void> {
  const [, navigate] = useLocation();
  return async ({ settings, seats }) => {
    // Load the screen before starting the match, so that a slow network costs no game time.
    await Promise.all([loadGame(game), import("../room/RoomPage")]);
    const room = { game, settings: { ...cards.get(game)?.settings, ...settings }, seats };
    navigate(roomPath(await createAndStart(room)));
  };
}
