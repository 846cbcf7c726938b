import type { ReactNode } from "react";
import { counted, useSessionState } from "../../../shell";
import { BuildingIcon, Emblem, UnitIcon } from "../art/Art";
import { useCommands } from "../commands";
import { diplomacyAt } from "../diplomacy/pages";
import type { UnitView } from "../generated";
import { useOwn } from "../session";
import { useUi } from "../uiState";

/** For this many days, a nation with no explorer is reminded to send one. */
const SCOUTING_DAYS = 8;

/** Reminders of wars and of idle cities, units and research. Each opens the matching control. */
export function Reminders() {
  const ui = useUi();
  const commands = useCommands();
  const seat = useOwn((view) => view.seat);
  const units = useOwn((view) => view.scene.units);
  const cities = useOwn((view) => view.desk_scene.cities);
  const noResearch = useOwn(
    ({ research }) => research.current === null && research.available.length > 0,
  );
  const enemies = useOwn(({ nations }) =>
    nations
      .flatMap(({ name, alive, relations }) => (alive && relations[seat] === "war" ? name : []))
      .join(", "),
  );
  const governed = useOwn((view) => view.standing_orders?.governor);
  const idleCities = Object.values(cities).filter(({ queue }) => !governed && queue.length === 0);
  const idle = (kind: UnitView["kind"]) => (unit: UnitView) =>
    unit.kind === kind && unit.doing === "idle";
  const [settlers, spies] = (["settler", "spy"] as const).map(
    (kind) => Object.values(units).filter(idle(kind)).length,
  );

  const all = Object.values(units);
  // In the other starts, the rivals' capitals are already known.
  const unexplored = useSessionState(
    ({ room }) => room.settings.start !== "developed" && room.settings.start !== "mission",
  );
  const early = useOwn((view) => view.day <= SCOUTING_DAYS);
  const satellite = useOwn((view) => view.desk_scene.launch_sites.some(({ why_not }) => !why_not));
  // The mission gives its own instructions, and reminders would distract from them.
  const onMission = useOwn((view) => view.mission !== undefined);
  const scout =
    unexplored &&
    early &&
    !all.some(({ doing }) => doing === "exploring") &&
    all.find(idle("infantry"));

  if (onMission) return null;
  return (
    <nav
      aria-label="To do"
      className="flex items-start gap-1.5 narrow:pointer-events-auto narrow:-m-2 narrow:overflow-x-auto narrow:p-2 narrow:[scrollbar-width:none] wide:[@media(min-height:44rem)]:flex-col short:pointer-events-auto short:max-h-full short:w-fit short:flex-col short:gap-1 short:overflow-y-auto"
    >
      {enemies && (
        <Chip
          urgent
          icon={<Emblem name="swords" className="m-0.5 size-6 rounded-full bg-sign p-1" />}
          onClick={() => ui.set(diplomacyAt("nations"))}
        >
          At war with {enemies}
        </Chip>
      )}
      {noResearch && (
        <Chip
          icon={<Emblem name="science" className="m-1 size-5" />}
          onClick={() => ui.set({ window: "nation", tab: "research" })}
        >
          Choose research
        </Chip>
      )}
      {settlers ? (
        <Chip
          icon={<UnitIcon kind="settler" nation={seat} className="size-7" />}
          onClick={() => commands.nextUnit(idle("settler"))}
        >
          {counted(settlers, "settler waits", "settlers wait")}
        </Chip>
      ) : null}
      {idleCities.length > 0 && (
        <Chip
          icon={<BuildingIcon kind="factory" nation={seat} className="size-7" />}
          onClick={() => commands.nextCity(idleCities.map(({ id }) => id))}
        >
          {counted(idleCities.length, "idle city", "idle cities")}
        </Chip>
      )}
      {scout && (
        <Chip
          icon={<UnitIcon kind="infantry" nation={seat} className="size-7" />}
          onClick={() => commands.goTo(scout.tile, [scout.id])}
        >
          Send a scout
        </Chip>
      )}
      {satellite && (
        <Chip
          icon={<BuildingIcon kind="space_centre" nation={seat} className="size-7" />}
          onClick={() =>
            ui.set({ window: "nation", tab: "intelligence", intelligenceTab: "spies" })
          }
        >
          Launch a satellite
        </Chip>
      )}
      {spies ? (
        <Chip
          icon={<UnitIcon kind="spy" nation={seat} className="size-7" />}
          onClick={() => commands.nextUnit(idle("spy"))}
        >
          {counted(spies, "spy waits", "spies wait")}
        </Chip>
      ) : null}
    </nav>
  );
}

function Chip({
  urgent,
  icon,
  onClick,
  children,
}: {
  urgent?: boolean;
  icon: ReactNode;
  onClick(): void;
  children: ReactNode;
}) {
  return (
    <button
      type="button"
      onClick={onClick}
      className={`pointer-events-auto flex shrink-0 animate-rise items-center gap-1 rounded-full border-2 py-0.5 pr-3 pl-1.5 font-semibold text-sm shadow-card ${urgent ? "border-bad bg-bad-soft" : "border-lamp bg-surface hover:bg-warn-soft"}`}
    >
      {icon}
      {children}
    </button>
  );
}
