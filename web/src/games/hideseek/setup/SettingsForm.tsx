import { useId, useState } from "react";
import {
  counted,
  Loading,
  Notice,
  SchemaFields,
  Segmented,
  type SettingsFormProps,
  Switch,
  useFetched,
  useServerInfo,
} from "../../../shell";
import { ASSETS } from "../assets";
import { duration } from "../format";
import type { GameSettings } from "../generated";
import { AreaCard } from "./area/AreaCard";
import { narrows, WHOLE_MAP } from "./area/choice";
import { MapLibrary } from "./library/MapLibrary";

type Ruleset = GameSettings["ruleset"];

/** An entry of the `maps` asset. */
interface MapListing {
  name: string;
  title: string;
  stations: number;
  lines: number;
  imported: boolean;
  head_starts: Record<Ruleset, number>;
  time_limits: Record<Ruleset, number>;
}

const RULESETS = [
  { value: "full", label: "Full" },
  { value: "simple", label: "Simple" },
];
const RULESET_HINTS = {
  full: "Two to six players. Questions cost more, strong curses have a price, and the hunt ends on foot in the hider's town.",
  simple:
    "Three players. The best questions are suggested, and reaching the hider's station ends the round.",
};
const ROUNDS = [
  { value: null, label: "Everybody hides once" },
  { value: 1, label: "One, against par" },
];
const ECONOMIES = [
  { value: "cards", label: "Cards" },
  { value: "budget", label: "Tokens" },
];
const ACCIDENTS = [
  { value: "fatal", label: "Can end a round" },
  { value: "harmless", label: "Harmless" },
  { value: "off", label: "Off" },
];

export function SettingsForm({ game, values, onChange, disabled }: SettingsFormProps) {
  const settings = values as GameSettings;
  const { data: maps, error, reload } = useFetched<MapListing[]>(`${ASSETS}/maps`);
  const operator = useServerInfo()?.operator;
  // A replaced map keeps its name, so this counter is part of the key that reloads its picture.
  const [imports, setImports] = useState(0);
  // The simple rules have three seats, and store "everybody hides once" as three rounds.
  const rounds = settings.ruleset === "simple" && settings.rounds === 3 ? null : settings.rounds;
  const schema = game.settings_schema;
  const generic = { schema, values, onChange, disabled };
  const chooseMap = (map: string) => onChange({ map, ...WHOLE_MAP });
  const described = (key: string) => ({
    label: schema.properties?.[key]?.title ?? key,
    hint: schema.properties?.[key]?.description,
    disabled,
    value: values[key],
    onChange: (value: unknown) => onChange({ [key]: value }),
  });

  return (
    <div className="grid gap-4">
      {error && <Notice tone="bad">The maps could not be listed. {error.message}</Notice>}
      {maps ? (
        <Maps
          maps={maps}
          chosen={settings.map}
          narrowed={narrows(settings)}
          ruleset={settings.ruleset}
          onChoose={chooseMap}
          disabled={disabled}
        />
      ) : (
        !error && <Loading label="Fetching the maps" />
      )}
      <AreaCard
        key={`${settings.map} ${imports}`}
        settings={settings}
        onChange={disabled ? undefined : onChange}
      />
      {operator && !disabled && (
        <MapLibrary
          onImported={(name) => {
            reload();
            setImports((count) => count + 1);
            chooseMap(name);
          }}
          onRemoved={(name) => {
            reload();
            if (name === settings.map && maps?.[0]) chooseMap(maps[0].name);
          }}
        />
      )}
      <Segmented
        {...described("ruleset")}
        hint={RULESET_HINTS[settings.ruleset]}
        options={RULESETS}
        onChange={(ruleset) => onChange({ ruleset, rounds })}
      />
      <Segmented
        {...described("rounds")}
        hint={undefined}
        value={rounds}
        options={rounds === 3 ? [...ROUNDS, { value: 3, label: "Three" }] : ROUNDS}
      />
      <details>
        <summary className="font-semibold">More rules</summary>
        <div className="mt-3 grid gap-4">
          <SchemaFields {...generic} only={["hiding_minutes", "seeking_minutes", "question_gap"]} />
          <Segmented {...described("economy")} options={ECONOMIES} />
          <Switch
            {...described("show_splits")}
            hint="Count how each question would split the stations, and suggest the best."
            value={settings.show_splits ?? settings.ruleset === "simple"}
          />
          <SchemaFields
            {...generic}
            only={["show_candidates", "hider_hears_seekers", "disruptions"]}
          />
          <Segmented
            {...described("accidents")}
            disabled={disabled || !settings.disruptions}
            options={ACCIDENTS}
          />
        </div>
      </details>
    </div>
  );
}

interface MapsProps {
  maps: MapListing[];
  ruleset: Ruleset;
  chosen: string;
  /** Only a part of the chosen map is in play, so the whole map's times don't apply. */
  narrowed: boolean;
  onChoose(name: string): void;
  disabled: boolean;
}

function Maps({ maps, chosen, narrowed, ruleset, onChoose, disabled }: MapsProps) {
  const group = useId();
  return (
    <fieldset disabled={disabled} className="min-w-0">
      <legend className="mb-1 font-semibold text-sm">Map</legend>
      <div className="grid gap-2 sm:grid-cols-2">
        {maps
          .filter(({ name }) => !disabled || name === chosen)
          .map((map) => (
            <label
              key={map.name}
              className={`relative min-w-0 rounded-xl border px-3.5 py-2.5 outline-focus outline-offset-2 has-focus-visible:outline-2 ${map.name === chosen ? "sign border-lamp border-l-8" : "bg-raised hover:border-ink"}`}
            >
              <input
                type="radio"
                name={group}
                checked={map.name === chosen}
                onChange={() => onChoose(map.name)}
                className="absolute inset-0 size-full cursor-pointer opacity-0 disabled:cursor-default"
              />
              <span className="block truncate font-display text-lg">{map.title}</span>
              <span className="block text-muted text-sm">
                {counted(map.stations, "station")}, {counted(map.lines, "line")}
                {map.imported && ", real times"}
              </span>
              <span className="block text-muted text-xs">
                {narrowed && map.name === chosen
                  ? "A part of it, shown below"
                  : `${duration(map.head_starts[ruleset])} to hide, ${duration(map.time_limits[ruleset])} to seek`}
              </span>
            </label>
          ))}
      </div>
    </fieldset>
  );
}
