import { Dialog, Tabs } from "../../../shell";
import { Flag } from "../art/Art";
import { useOwn } from "../session";
import { nationName } from "../tables";
import { useUi, useUiState } from "../uiState";
import { Economy, Resources } from "./Economy";
import { Politics } from "./Politics";
import { Propaganda } from "./Propaganda";
import { ResearchTree } from "./ResearchTree";
import { Spies } from "./Spies";
import { StandingOrders } from "./StandingOrders";

const TABS = [
  { id: "economy", label: "Economy" },
  { id: "resources", label: "Resources" },
  { id: "research", label: "Research" },
  { id: "orders", label: "Orders" },
  { id: "politics", label: "Politics" },
  { id: "intelligence", label: "Intelligence" },
] as const;
const SUB_TABS = [
  { id: "spies", label: "Spies" },
  { id: "propaganda", label: "Propaganda" },
] as const;
const PAGES = {
  economy: Economy,
  resources: Resources,
  research: ResearchTree,
  orders: StandingOrders,
  politics: Politics,
  intelligence: Intelligence,
};

export function NationWindow() {
  const ui = useUi();
  const tab = useUiState((state) => state.tab);
  const seat = useOwn((view) => view.seat);
  const Page = PAGES[tab];
  return (
    <Dialog
      width="lg"
      onClose={() => ui.set({ window: null })}
      title={
        <span className="flex items-center gap-2.5">
          <Flag nation={seat} className="h-5" />
          {nationName(seat)}
        </span>
      }
    >
      <Tabs
        label="Nation"
        tabs={TABS}
        value={tab}
        onChange={(id) => ui.set({ tab: id })}
        className="-mx-5 -mt-1 -mb-5 h-[min(43rem,100dvh-6.5rem)] short:h-[calc(100dvh-3.25rem)] narrow:max-sm:[&>[role=tablist]]:grid narrow:max-sm:[&>[role=tablist]]:grid-cols-3"
        panelClassName={tab === "intelligence" ? "" : "p-4"}
      >
        <Page />
      </Tabs>
    </Dialog>
  );
}

function Intelligence() {
  const ui = useUi();
  const tab = useUiState((state) => state.intelligenceTab);
  return (
    <Tabs
      label="Intelligence"
      tabs={SUB_TABS}
      value={tab}
      onChange={(id) => ui.set({ intelligenceTab: id })}
      className="h-full [&>[role=tablist]]:bg-sunken"
      panelClassName="p-4"
    >
      {tab === "spies" ? <Spies /> : <Propaganda />}
    </Tabs>
  );
}
