import { Dialog, Tabs } from "../../../shell";
import { useView } from "../session";
import { useUi, useUiState } from "../uiState";
import { Accusations } from "./accusations/Accusations";
import { Count } from "./controls";
import { Negotiation } from "./deals/Negotiation";
import { Nations } from "./Nations";
import { diplomacyAt } from "./pages";
import { chargesWaiting, offersWaiting } from "./relations";
import { Reports } from "./reports/Reports";

const PAGES = { nations: Nations, reports: Reports, accusations: Accusations };

export function DiplomacyWindow() {
  const ui = useUi();
  const tab = useUiState((state) => state.diplomacyTab);
  const partner = useUiState((state) => state.partner);
  const hasRelations = useView((view) => view.desk_scene?.relations !== undefined);
  const offers = useView(offersWaiting);
  const charges = useView(chargesWaiting);
  const close = () => ui.set({ ...diplomacyAt("nations"), window: null });
  if (!hasRelations) {
    return (
      <Dialog title="Diplomacy" width="md" onClose={close}>
        <Nations />
      </Dialog>
    );
  }
  if (partner !== null) return <Negotiation key={partner} partner={partner} onClose={close} />;
  const Page = PAGES[tab];
  return (
    <Dialog title="Diplomacy" width="lg" onClose={close}>
      <Tabs
        label="Diplomacy"
        tabs={[
          {
            id: "nations",
            label: (
              <>
                Nations <Count of={offers} />
              </>
            ),
          },
          { id: "reports", label: "Reports" },
          {
            id: "accusations",
            label: (
              <>
                Accusations <Count of={charges} />
              </>
            ),
          },
        ]}
        value={tab}
        onChange={(id) => ui.set(diplomacyAt(id))}
        className="-mx-5 -mt-1 -mb-5 h-[min(36rem,100dvh-6.5rem)] narrow:h-[calc(100dvh-6.5rem)] short:h-[calc(100dvh-3.25rem)]"
        panelClassName="p-4"
      >
        <Page />
      </Tabs>
    </Dialog>
  );
}
