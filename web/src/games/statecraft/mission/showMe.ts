/** The server gives the next call. This file explains which controls make it, and opens them. */
import { useCommands } from "../commands";
import { talksWith } from "../diplomacy/pages";
import type { SuggestedCall } from "../generated";
import { centre } from "../map/hexes";
import { useSession } from "../session";
import { useUi } from "../uiState";

export const HOW_TO: Record<SuggestedCall["tool"], string> = {
  move: "Choose the spy, then the ringed tile, and confirm.",
  spy_city: "Choose the spy, and press Spy on city.",
  sabotage: "Choose the spy, pick whom to blame, and press Sabotage.",
  train: "Choose the city, and then Spy.",
  propose_deal: "Open Diplomacy, and press Make a deal.",
  answer_deal: "Open Diplomacy to answer.",
};

export function useShowMe() {
  const session = useSession();
  const ui = useUi();
  const commands = useCommands();
  const view = () => session.store.getState().view;
  const spyOf = ({ arguments: { unit_ids } }: SuggestedCall) =>
    view().scene?.units[unit_ids?.[0] ?? ""];

  function draftDeal(
    { arguments: { give = {}, ask = {}, treaty } }: SuggestedCall,
    nation: number,
  ) {
    const report = view().desk_scene?.reports.find(({ id }) => id === give.report_id);
    const draft = {
      give: { ...give, ...(report && { report_on: report.nation }) },
      ask,
      treaty: treaty ?? null,
    };
    ui.set({
      ...talksWith(nation),
      drafts: { ...ui.store.getState().drafts, [nation]: draft },
    });
  }

  return {
    /** Prepares the call, and leaves the last click to the player. */
    prepare(call: SuggestedCall): void {
      const { tile, city_id, frame, nation, deal_id } = call.arguments;
      const spy = spyOf(call);
      const deal = view().deals?.find(({ id }) => id === deal_id);
      if (spy) {
        commands.goTo(tile ?? spy.tile, [spy.id]);
        if (tile !== undefined) commands.pick(tile);
        if (frame !== undefined) ui.set({ blame: frame });
      } else if (deal) ui.set(talksWith(deal.sender));
      else if (nation !== undefined) draftDeal(call, nation);
      else if (city_id !== undefined) commands.goTo(city_id);
    },
    /** Only brings the spy into sight. */
    lookAt(call: SuggestedCall): void {
      const spy = spyOf(call);
      if (spy) ui.camera.lookAt(centre(spy.tile), ui.camera.store.getState().zoom);
    },
  };
}
