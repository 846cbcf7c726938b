import {
  Anchor,
  Binoculars,
  Coins,
  Compass,
  Crosshair,
  Flame,
  Footprints,
  Hand,
  Headphones,
  House,
  type LucideIcon,
  Shovel,
  Trash2,
} from "lucide-react";
import { Fragment, useState } from "react";
import { Button, toast } from "../../../shell";
import { useCommands } from "../commands";
import { useSpyingQuestion } from "../diplomacy/breachWarnings";
import { date } from "../format";
import type { OrderChoice } from "../generated";
import { useMissionHighlight } from "../mission/useMissionHighlight";
import { ConfirmButton, disabledWithReason, NationPicker, useTooltip } from "../parts/controls";
import { Section } from "../parts/figures";
import { useSeat, useSession, useView } from "../session";
import { useUi, useUiState } from "../uiState";
import { TeamQuestion } from "./TeamQuestion";

type OrderName = OrderChoice["order"];

const ICONS: Record<OrderName, LucideIcon> = {
  move: Footprints,
  halt: Hand,
  explore: Compass,
  found_city: House,
  bombard: Crosshair,
  pillage: Coins,
  dig_trenches: Shovel,
  board: Anchor,
  disband: Trash2,
  sabotage: Flame,
  spy_city: Binoculars,
  spy_comms: Headphones,
};
const OPERATIONS: readonly OrderName[] = ["sabotage", "spy_city", "spy_comms"];

interface OrderButtonsProps {
  orders: OrderChoice[];
  unitIds: number[];
  /** Called after an order that changes what the units are doing. */
  onGiven(): void;
}

export function OrderButtons({ orders, unitIds, onGiven }: OrderButtonsProps) {
  const session = useSession();
  const ui = useUi();
  const commands = useCommands();
  const seat = useSeat();
  const rivals = useView((view) => view.nations).flatMap(({ nation, alive }) =>
    alive && nation !== seat ? nation : [],
  );
  // Until the spy arrives the victim is unknown, so any rival can be chosen in advance.
  const frameable =
    orders.find(({ order, why_not }) => order === "sabotage" && !why_not)?.targets ?? rivals;
  const blame = useUiState((state) =>
    state.blame !== null && frameable.includes(state.blame) ? state.blame : null,
  );
  const [teamOrder, setTeamOrder] = useState<OrderChoice | null>(null);
  const spying = useSpyingQuestion();
  const standsOn = useView((view) => view.scene?.units[unitIds[0] ?? -1]?.tile);

  async function give({ order, targets }: OrderChoice, ids = unitIds) {
    const units = { unit_ids: ids };
    const aim = (prompt: string, fire: (tile: number) => void, free = false) =>
      commands.takeAim({ prompt, targets, free, fire });
    switch (order) {
      case "move":
        return aim("Choose where to go", commands.march, true);
      case "found_city":
        return aim(
          "Choose where to settle",
          (tile) => session.call(order, { ...units, tile }),
          true,
        );
      case "bombard":
        return aim("Choose what to bombard", (tile) => session.call(order, { ...units, tile }));
      case "spy_city":
      case "spy_comms":
        // Cities are at least three tiles apart, so a spy is never next to more than one.
        return spying.before(targets[0], async () => {
          const report = await session.call(order, { ...units, city_id: targets[0] ?? 0 });
          ui.set({ report: report ?? null });
        });
      case "sabotage":
        return spying.before(standsOn, async () => {
          const done = await session.call(order, { ...units, frame: blame });
          return (
            done && toast(`Sabotaged. The tile yields nothing until ${date(done.until)}.`, "good")
          );
        });
      case "pillage":
        return (await session.call(order, units)) !== undefined && toast("Pillaged.", "good");
      case "board":
        return session.call(order, { ...units, launch_id: targets[0] ?? 0 }).then(onGiven);
      default:
        return session.call(order, units).then(onGiven);
    }
  }

  const operations = orders.filter(({ order }) => OPERATIONS.includes(order));
  return (
    <>
      {operations.length > 0 && (
        <Section title="Operations">
          <div className="grid gap-1.5">
            {operations.map((choice) => (
              <Fragment key={choice.order}>
                <Operation choice={choice} give={unitIds.length > 1 ? setTeamOrder : give} />
                {choice.order === "sabotage" && frameable.length > 0 && (
                  <NationPicker
                    inline
                    label="Blame sabotage on"
                    none="Nobody"
                    nations={frameable}
                    value={blame}
                    onChange={(nation) => ui.set({ blame: nation })}
                  />
                )}
              </Fragment>
            ))}
          </div>
        </Section>
      )}
      {spying.question}
      {teamOrder && (
        <TeamQuestion
          operation={teamOrder.label}
          size={unitIds.length}
          onUse={(count) => give(teamOrder, unitIds.slice(0, count))}
          onClose={() => setTeamOrder(null)}
        />
      )}
      <div className="flex flex-wrap gap-1.5">
        {orders.map((choice) =>
          choice.order === "disband" ? (
            <ConfirmButton
              key={choice.order}
              variant="ghost"
              icon={Trash2}
              question="Disband these units?"
              consequence={choice.hint}
              onConfirm={() => give(choice)}
            >
              {choice.label}
            </ConfirmButton>
          ) : (
            !operations.includes(choice) && <Order key={choice.order} choice={choice} give={give} />
          ),
        )}
      </div>
    </>
  );
}

interface OrderProps {
  choice: OrderChoice;
  give(choice: OrderChoice): void;
}

function Order({ choice, give }: OrderProps) {
  // A settler who can't settle here can still be sent to a site.
  const whyNot = choice.order === "found_city" ? null : choice.why_not;
  const { trigger, tooltip } = useTooltip(
    <>
      {choice.hint}
      {whyNot && <b className="mt-1 block text-warn">{whyNot}</b>}
    </>,
  );
  return (
    <>
      <Button
        size="sm"
        variant={choice.order === "found_city" ? "primary" : "secondary"}
        icon={ICONS[choice.order]}
        className="aria-disabled:cursor-not-allowed! aria-disabled:opacity-50"
        {...trigger}
        {...disabledWithReason(whyNot, () => give(choice))}
      >
        {choice.label}
      </Button>
      {tooltip}
    </>
  );
}

/** Touch screens have no tooltips, so the hint or the reason is also printed on the button. */
function Operation({ choice, give }: OrderProps) {
  const { trigger, tooltip } = useTooltip(choice.hint);
  const cue = useMissionHighlight(choice.order, !choice.why_not);
  const Icon = ICONS[choice.order];
  return (
    <>
      <button
        type="button"
        {...cue}
        {...trigger}
        {...disabledWithReason(choice.why_not, () => give(choice))}
        className="flex items-center gap-2.5 rounded-xl border border-transparent bg-lamp px-3 py-1.5 text-left text-on-lamp data-cued:ring-3 data-cued:ring-ink aria-disabled:cursor-not-allowed! aria-disabled:border-line aria-disabled:bg-transparent aria-disabled:text-muted"
      >
        <Icon aria-hidden className="size-5 shrink-0" />
        <span className="grid text-xs leading-tight">
          <b className="text-sm">{choice.label}</b> {choice.why_not ?? choice.hint}
        </span>
      </button>
      {tooltip}
    </>
  );
}
