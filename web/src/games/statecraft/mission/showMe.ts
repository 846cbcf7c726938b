/** The server says what to do next. This says where the controls for it are, and leads there. */
import { useCommands } from "../commands";
import { useDesk } from "../desk";
import type { SuggestedCall } from "../generated";
import { useSession } from "../session";

export const HOW_TO: Record<SuggestedCall["tool"], string> = {
  move: "Choose the spy, then the ringed tile, and confirm.",
  spy_city: "Choose the spy, press Spy on city, and choose the city.",
  sabotage: "Choose the spy, pick whom to blame, and press Sabotage.",
  train: "Choose the city, and then Spy.",
  propose_deal: "Open Diplomacy, and propose a deal.",
  answer_deal: "Open Diplomacy to answer.",
};

/** It goes as far as the last click, which it leaves to the player. */
export function useShowMe(): (call: SuggestedCall) => void {
  const session = useSession();
  const desk = useDesk();
  const commands = useCommands();
  return ({ tool, arguments: { unit_ids: [id] = [], tile, city_id, frame } }) => {
    const spy = id === undefined ? undefined : session.store.getState().view.scene?.units[id];
    if (spy) {
      commands.goTo(tile ?? spy.tile, [spy.id]);
      if (tile !== undefined) commands.pick(tile);
      if (frame !== undefined) desk.set({ blame: frame });
    } else if (tool === "train" && city_id !== undefined) commands.goTo(city_id);
    else desk.set({ window: "diplomacy" });
  };
}
