import {
  ClipboardList,
  Layers,
  type LucideIcon,
  MessageCircleQuestion,
  ScrollText,
  Users,
} from "lucide-react";
import { useState } from "react";
import { Tabs, useGameEvent } from "../../../shell";
import { useReadOnly } from "../actions";
import { Board } from "../board/Board";
import { Hand } from "../cards/Hand";
import { openPanel, type Panel, useFocus } from "../focus";
import { AnswerLog } from "../questions/Answers";
import { Cooldowns } from "../questions/Cooldowns";
import { Picker } from "../questions/Picker";
import { Team } from "../team/Team";
import { hiderIsMoving, useView } from "../view";

const PANELS: Record<Panel, { label: string; icon: LucideIcon }> = {
  ask: { label: "Ask", icon: MessageCircleQuestion },
  cards: { label: "Cards", icon: Layers },
  trains: { label: "Trains", icon: ClipboardList },
  answers: { label: "Answers", icon: ScrollText },
  team: { label: "Team", icon: Users },
};

/** The panels that this viewer has, the most useful first. Only a player can ask questions. */
function usePanels(): Panel[] {
  const readOnly = useReadOnly();
  const seeker = useView((view) => view.role === "seeker");
  const cards = useView((view) => Boolean(view.hiding) && view.rules_scene.economy === "cards");
  const running = useView(hiderIsMoving);
  const inTown = useView((view) => view.phase === "endgame");
  const hand: Panel[] = cards ? ["cards"] : [];
  if (readOnly) return ["answers", "trains", ...hand];
  if (inTown) return seeker ? ["ask", "answers"] : [...hand, "answers"];
  if (seeker) return running ? ["trains", "ask", "answers"] : ["ask", "trains", "answers"];
  return running ? ["trains", ...hand] : [...hand, "answers", "trains"];
}

function Content({ panel }: { panel: Panel }) {
  const hiding = useView((view) => view.hiding);
  if (panel === "ask") return <Picker />;
  if (panel === "cards") return hiding && <Hand hiding={hiding} />;
  if (panel === "trains") return <Board />;
  if (panel === "team") return <Team />;
  return (
    <div className="grid grid-cols-1 gap-2 p-2.5">
      <Cooldowns />
      <AnswerLog />
    </div>
  );
}

/** The wide layout's sidebar: one panel at a time, with the team below it if there is room. */
export function SidePanels({ tall }: { tall: boolean }) {
  const panels: Panel[] = [...usePanels(), ...(tall ? [] : ["team" as const])];
  const wanted = useFocus((focus) => focus.panel);
  const panel = panels.find((id) => id === wanted) ?? (panels[0] as Panel);
  // More than three players need a second row, which would leave the chat only one line.
  const crowd = useView((view) => view.players.length > 3);
  const tabs = panels.map((id) => {
    const { label, icon: Icon } = PANELS[id];
    return {
      id,
      label: (
        <>
          {tall && <Icon aria-hidden className="size-4" />}
          {label}
        </>
      ),
    };
  });
  return (
    <>
      <Tabs<Panel> label="Panels" tabs={tabs} value={panel} onChange={openPanel} className="flex-1">
        <Content panel={panel} />
      </Tabs>
      {tall && (
        <div className={`shrink-0 border-t-4 ${crowd ? "h-[46%] max-h-96" : "h-[36%] max-h-80"}`}>
          <Team />
        </div>
      )}
    </>
  );
}

/** The narrow layout's open panel, as a bottom sheet. Content with `data-low` shrinks it to fit. */
export function Sheet() {
  const panels = [...usePanels(), "team"];
  const panel = useFocus((focus) => focus.panel);
  if (!panel || !panels.includes(panel)) return null;
  return (
    <section
      aria-label={PANELS[panel].label}
      tabIndex={0}
      className="card pointer-events-auto relative h-[52dvh] min-h-0 shrink-[999] animate-rise overflow-y-auto shadow-float has-data-low:h-auto dark:border-edge short:h-full short:min-h-40"
    >
      <Content panel={panel} />
    </section>
  );
}

export function PanelBar() {
  const panels: Panel[] = [...usePanels(), "team"];
  const open = useFocus((focus) => focus.panel);
  const held = useView((view) => view.hiding?.hand.length);
  const [unread, setUnread] = useState(0);
  useGameEvent(({ kind }) => kind === "message" && open !== "team" && setUnread(unread + 1));
  const counts: Partial<Record<Panel, number>> = { cards: held, team: unread };
  return (
    <nav
      aria-label="Panels"
      className="z-10 flex border-t bg-surface pb-[env(safe-area-inset-bottom)] short:w-13 short:shrink-0 short:flex-col short:overflow-y-auto short:border-t-0 short:border-l"
    >
      {panels.map((id) => {
        const { label, icon: Icon } = PANELS[id];
        return (
          <button
            key={id}
            type="button"
            aria-expanded={open === id}
            onClick={() => {
              openPanel(open === id ? null : id);
              if (id === "team") setUnread(0);
            }}
            className="relative grid flex-1 justify-items-center border-transparent border-t-[3px] py-1 font-semibold text-muted text-xs -outline-offset-2 aria-expanded:border-lamp aria-expanded:text-ink short:content-center short:border-t-0 short:border-l-[3px] short:text-[0.65rem]"
          >
            <Icon aria-hidden className="size-5" />
            {label}
            {Boolean(counts[id]) && (
              <span className="absolute top-0 left-1/2 ml-2 short:top-1/2 short:ml-1 short:-mt-6 min-w-4 rounded-full bg-lamp px-1 text-on-lamp">
                {counts[id]}
              </span>
            )}
          </button>
        );
      })}
    </nav>
  );
}
