import { X } from "lucide-react";
import { useEffect, useRef } from "react";
import { counted, IconButton } from "../../../shell";
import { Flag } from "../art/Art";
import { chosenUnits, idsOf, useCommands } from "../commands";
import { groupsOf } from "../map/fromView";
import { useView } from "../session";
import { tables } from "../tables";
import { type Selection, useUi, useUiState } from "../uiState";
import { CityPanel } from "./CityPanel";
import { tileTitle } from "./describe";
import { StackPanel } from "./StackPanel";
import { TilePanel } from "./TilePanel";

const TAB_LABELS = { city: "City", units: "Units", tile: "Tile" } as const;

export function SelectionPanel() {
  const selection = useUiState((state) => state.selection);
  return selection && <SelectionCard selection={selection} />;
}

function SelectionCard({ selection }: { selection: Selection }) {
  const ui = useUi();
  const commands = useCommands();
  const scene = useView((view) => view.scene);
  const units = chosenUnits(scene?.units, selection);
  const tile = (selection.showing === "units" ? units[0]?.tile : undefined) ?? selection.tile;
  const cities = useView((view) => view.desk_scene?.cities);
  const city = cities?.[tile];
  const gone =
    (selection.showing === "units" && units.length === 0) ||
    (selection.showing === "city" && !city);

  // The selection follows its units. Once they are gone it rests on their last tile, or on the
  // city that they founded.
  const site = useRef<number | null>(null);
  const settling = units.find(({ doing }) => doing === "settling")?.target ?? null;
  useEffect(() => {
    if (gone) {
      const place = site.current !== null && cities?.[site.current] ? site.current : tile;
      ui.set({
        selection: { tile: place, units: [], showing: cities?.[place] ? "city" : "tile" },
        aim: null,
        plan: null,
      });
    } else if (tile !== selection.tile) ui.set({ selection: { ...selection, tile } });
    site.current = settling;
  }, [ui, gone, tile, selection, cities, settling]);
  if (!scene || gone) return null;

  const here = Object.values(scene.units).filter((unit) => unit.tile === tile);
  const tabs = [city && "city", here.length > 0 && "units", "tile"].filter(
    Boolean,
  ) as Selection["showing"][];
  const [first] = units;
  const showsUnits = selection.showing === "units" && first;
  const nation = showsUnits ? first.nation : scene.tiles[tile]?.owner;
  const alike = units.every(({ kind }) => kind === first?.kind);
  const title = !showsUnits
    ? tileTitle(scene, tile)
    : alike
      ? tables.units[first.kind].name + (units.length > 1 ? ` × ${units.length}` : "")
      : counted(units.length, "unit");

  return (
    <section
      aria-label="Selection"
      className="card pointer-events-auto flex max-h-full min-h-0 w-full flex-col shadow-float narrow:rounded-b-none"
    >
      <div className="flex items-center gap-2 border-b py-1.5 pr-1.5 pl-3 short:py-0.5">
        {nation !== undefined && <Flag nation={nation} className="h-4" />}
        <h2 className="min-w-0 flex-1 truncate font-display text-lg">{title}</h2>
        {tabs.length > 1 && (
          <div className="flex rounded-lg bg-sunken p-0.5">
            {tabs.map((showing) => (
              <button
                key={showing}
                type="button"
                aria-pressed={showing === selection.showing}
                onClick={() =>
                  commands.select({
                    tile,
                    showing,
                    units: showing === "units" ? idsOf(groupsOf(here)[0] ?? here) : [],
                  })
                }
                className="min-h-7 rounded-md px-2 font-semibold text-muted text-xs aria-pressed:bg-lamp aria-pressed:text-on-lamp"
              >
                {TAB_LABELS[showing]}
              </button>
            ))}
          </div>
        )}
        <IconButton
          icon={X}
          size="sm"
          label="Clear the selection"
          onClick={() => commands.select(null)}
        />
      </div>
      <div
        key={selection.showing}
        tabIndex={0}
        className="relative grid min-h-0 auto-rows-max grid-cols-1 content-start gap-3 overflow-y-auto p-3 -outline-offset-2 short:gap-2"
      >
        {showsUnits && <StackPanel units={units} here={here} />}
        {selection.showing === "city" && city && <CityPanel city={city} />}
        {selection.showing === "tile" && <TilePanel scene={scene} tile={tile} />}
      </div>
    </section>
  );
}
