import type { Room } from "../server/protocol";
import { isEmptySeat } from "../words";

/** What stands between a lobby and its match. */
export function readiness({ seats, host_seat }: Room): { unready: string[]; empty: number } {
  const unready = seats.flatMap(({ player, name, ready }, seat) =>
    player === "open" && name !== null && !ready && seat !== host_seat ? [name] : [],
  );
  return { unready, empty: seats.filter(isEmptySeat).length };
}
