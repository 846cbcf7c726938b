/** HTML labels and buttons that are positioned on tiles, over the canvas. */
import { Footprints, House, Info, Landmark, Swords, X } from "lucide-react";
import type { CSSProperties } from "react";
import { Button, IconButton } from "../../../shell";
import { Emblem, Flag } from "../art/Art";
import { nationColour } from "../art/flags";
import { battleKey, isRunning, unitsLost, useBattles } from "../battles/battles";
import { chosenUnits, idsOf, travellers, useCommands } from "../commands";
import { campingBreach } from "../diplomacy/breachWarnings";
import { span } from "../format";
import type { TownView } from "../generated";
import { describeTile, tileTitle } from "../panels/describe";
import { ItemIcon, JobBar } from "../parts/items";
import { useSeat, useSession, useView } from "../session";
import { nationName, tables } from "../tables";
import { isShort, isWide, useUi, useUiState } from "../uiState";
import { toPage, type Viewport } from "./camera";
import { centre, rowOf, type TileId } from "./hexes";

export function pinnedTo(tile: TileId, below = 0): CSSProperties {
  const [x, y] = centre(tile);
  return { left: `calc(var(--zoom) * ${x}px)`, top: `calc(var(--zoom) * ${y + below}px)` };
}

export function CityNames() {
  const towns = useView((view) => view.scene?.towns);
  return Object.values(towns ?? {}).map((town) => <CityName key={town.id} town={town} />);
}

function CityName({ town }: { town: TownView }) {
  const commands = useCommands();
  const seat = useSeat();
  const job = useView((view) => view.desk_scene?.cities[town.id]?.queue[0]);

  return (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${town.name}, ${town.capital ? "capital" : "city"} of ${nationName(town.nation)}`}
      onClick={() => commands.pick(town.id)}
      style={{ ...pinnedTo(town.id, 15), borderColor: nationColour(town.nation) }}
      className="absolute flex -translate-x-1/2 items-center gap-1 whitespace-nowrap rounded-md border-b-[3px] bg-sign/90 px-1.5 pt-px font-bold text-on-sign text-xs group-data-far/board:px-1 group-data-far/board:py-0 group-data-far/board:text-[10px]"
    >
      <Flag nation={town.nation} className="h-2.5" />
      <span className={town.capital ? "" : "group-data-far/board:hidden"}>{town.name}</span>
      {town.capital && <Emblem name="star" className="size-3" />}
      {town.walls !== undefined && <span className="text-[#ff9488]">Walls {town.walls}%</span>}
      {job && town.nation === seat && (
        <span className="-my-1 grid w-5 group-data-far/board:hidden">
          <ItemIcon
            item={job.item}
            nation={town.nation}
            className="-mt-1.5 size-5 rounded-t-sm bg-on-sign"
          />
          <JobBar job={job} className="h-0.5" />
        </span>
      )}
    </button>
  );
}

/** A marker over each ongoing battle, with your losses so far. */
export function BattleMarkers() {
  const commands = useCommands();
  // A marker covers part of another tile, to which the player may be sending units.
  const ordering = useUiState((state) => state.selection?.showing === "units");
  const battles = useBattles().filter(isRunning);
  return battles.map((battle) => (
    <button
      key={battleKey(battle)}
      type="button"
      tabIndex={-1}
      title={battle.text}
      onClick={() => commands.inspect(battle.tile)}
      style={pinnedTo(battle.tile, -40)}
      className={`absolute flex -translate-x-1/2 -translate-y-full items-center gap-1 whitespace-nowrap rounded-full border border-white bg-[#a3231b] px-2 py-0.5 font-bold text-white text-xs ${ordering ? "pointer-events-none" : ""}`}
    >
      <Swords aria-hidden className="size-3.5" />
      {battle.walls === null ? "Battle" : "Siege"}
      {unitsLost(battle) > 0 && ` · ${unitsLost(battle)} lost`}
    </button>
  ));
}

export function TargetButtons() {
  const commands = useCommands();
  const targets = useUiState((state) => state.aim?.targets);
  const scene = useView((view) => (targets ? view.scene : undefined));
  if (!scene) return null;
  return targets?.map((tile, index) => (
    <button
      key={tile}
      ref={index === 0 ? focus : undefined}
      type="button"
      aria-label={`Target ${describeTile(scene, tile)}`}
      onClick={() => commands.pick(tile)}
      style={pinnedTo(tile)}
      className="-translate-1/2 absolute size-[max(2rem,calc(var(--zoom)*56px))] cursor-crosshair! rounded-full"
    />
  ));
}

const focus = (button: HTMLButtonElement | null) => button?.focus({ preventScroll: true });

const MARGIN = 6;
const DOCK_HEIGHT = 110;
const CALLOUT = { width: 240, height: 130 };

/** The room that the notice of a pause takes at the top of a short screen. */
const NOTICE_HEIGHT = 56;

/**
 * Places the callout above or below its tile, if there is room. On an upright phone it replaces the
 * selection panel at the bottom of the map. In landscape it goes in a corner, clear of the panel.
 */
function calloutPlace(viewport: Viewport, tile: TileId, origin: TileId): CSSProperties {
  const [x, y] = toPage(viewport, centre(tile));
  const at = (left: number, top: number, width: number, growsUp: boolean) => ({
    ...pinnedTo(tile),
    width,
    marginLeft: left - x,
    marginTop: top - y,
    translate: growsUp ? "0 -100%" : "0 0",
  });
  const [right, bottom] = [viewport.width - MARGIN, viewport.height - MARGIN];
  if (!isWide()) return at(MARGIN, bottom, right - MARGIN, true);
  if (isShort()) {
    const width = Math.min(CALLOUT.width, viewport.width * 0.42);
    const low = y < (viewport.height + NOTICE_HEIGHT) / 2;
    return at(right - width, low ? bottom : NOTICE_HEIGHT, width, low);
  }
  // The side away from the units leaves them and their route visible.
  const fitsBelow = y < viewport.height - CALLOUT.height - DOCK_HEIGHT;
  const above = y >= CALLOUT.height + 40 && !(rowOf(origin) < rowOf(tile) && fitsBelow);
  const left = Math.min(Math.max(x - CALLOUT.width / 2, MARGIN), right - CALLOUT.width);
  return at(left, y + (above ? -36 : 36) * viewport.zoom, CALLOUT.width, above);
}

/** Asks to confirm a move, next to its destination. */
export function PlanCallout() {
  const session = useSession();
  const ui = useUi();
  const commands = useCommands();
  const seat = useSeat();
  const plan = useUiState((state) => state.plan);
  const selection = useUiState((state) => state.selection);
  const view = useView((whole) => (plan ? whole : undefined));
  const units = travellers(chosenUnits(view?.scene?.units, selection));
  if (!plan || !view?.scene || seat === null || units.length === 0) return null;

  const { tile } = plan;
  const holders = [
    view.scene.towns[tile],
    ...Object.values(view.scene.foreign).filter((stack) => stack.tile === tile),
  ];
  const hostile =
    units.some(({ kind }) => tables.units[kind].attack > 0) &&
    holders.some((holder) => holder && view.nations[seat]?.relations[holder.nation] === "war");
  const breach = "route" in plan && campingBreach(view, units, plan.route.at(-1) ?? tile);
  const ownCity = tile in (view.desk_scene?.cities ?? {});

  return (
    <div
      data-pinned
      style={calloutPlace(ui.camera.store.getState(), tile, units[0]?.tile ?? tile)}
      className="card absolute z-10 grid gap-1.5 p-2 text-sm shadow-float"
    >
      <div className="-my-1 flex items-center pl-1">
        <b className="flex-1 truncate">{tileTitle(view.scene, tile)}</b>
        <IconButton
          icon={Info}
          size="sm"
          label="About this tile"
          onClick={() => commands.select({ tile, units: [], showing: "tile" })}
        />
        <IconButton icon={X} size="sm" label="Cancel the move" onClick={commands.back} />
      </div>
      {"whyNot" in plan && (
        <p role="status" className="px-1 text-muted">
          {plan.whyNot}
        </p>
      )}
      {breach && <p className="px-1 font-semibold text-warn leading-tight">{breach}</p>}
      {"route" in plan && (
        <Button
          variant="primary"
          size="sm"
          icon={hostile ? Swords : Footprints}
          onClick={() => commands.pick(tile)}
        >
          {hostile
            ? "Attack"
            : units.some(({ aboard }) => aboard !== null)
              ? "Go ashore"
              : plan.route.at(-1) === tile
                ? "Move here"
                : "Move next to it"}{" "}
          · {span(plan.hours)}
        </Button>
      )}
      {ownCity && (
        <Button size="sm" icon={Landmark} onClick={() => commands.look(tile)}>
          Open the city
        </Button>
      )}
      {"route" in plan && !ownCity && units.every(({ kind }) => kind === "settler") && (
        <Button
          size="sm"
          icon={House}
          onClick={async () => {
            const order = { unit_ids: idsOf(units).slice(0, 1), tile };
            if ((await session.call("found_city", order)) !== undefined) ui.set({ plan: null });
          }}
        >
          Found a city here
        </Button>
      )}
    </div>
  );
}
