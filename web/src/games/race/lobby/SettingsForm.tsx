import { t } from "@lingui/core/macro";
import { Shuffle, Trophy, UsersRound } from "lucide-react";
import { type Schema, SchemaFields, type SettingsFormProps } from "../../../shell";
import { Avatar } from "../art/Head";
import { Soroban } from "../art/Soroban";
import type { GameSettings } from "../generated";
import { Choice, Figure, type Option } from "./Choice";
import { FactsPicker } from "./FactsPicker";
import { styleLabel } from "./labels";
import { PACE_OPTIONS } from "./paces";
import { PLACE_OPTIONS } from "./places";
import { StylePicture } from "./StylePicture";

type Options<K extends keyof GameSettings> = Option<GameSettings[K]>[];

const ICON = "m-0.5 size-8 text-accent";

function style(value: GameSettings["style"], note: string): Option<GameSettings["style"]> {
  return { value, label: styleLabel(value), note, picture: <StylePicture style={value} /> };
}

const STYLES = [
  style(
    "practice",
    t({ message: "First to the line", comment: "The first to the finish line wins." }),
  ),
  style("sprint", t`Passenger Rush`),
  style("survival", t`5 minutes of laps`),
  style("calm", t`Alone, with no clock`),
];
const DISPLAYS: Options<"complement_display"> = [
  { value: "number", label: t`Digit`, picture: <Figure>7</Figure> },
  { value: "abacus", label: t`Abacus`, picture: <Soroban value={7} className="h-9" /> },
  {
    value: "random",
    label: t({ message: "Either", comment: "A digit or an abacus, at random." }),
    picture: <Shuffle aria-hidden className={ICON} />,
  },
];
const SIDES: Options<"competitive"> = [
  { value: true, label: t`Against each other`, picture: <Trophy aria-hidden className={ICON} /> },
  { value: false, label: t`As one team`, picture: <UsersRound aria-hidden className={ICON} /> },
];
const ROBOTS: Option<number>[] = [
  { value: 0, label: t`No robots` },
  { value: 1, label: t`One robot`, picture: <Avatar seat={1} bot="steady" className="size-9" /> },
  {
    value: 2,
    label: t`Two robots`,
    picture: (
      <span className="flex -space-x-2">
        <Avatar seat={1} bot="steady" className="size-9" />
        <Avatar seat={2} bot="speedy" className="size-9" />
      </span>
    ),
  },
];
const WINS: Options<"win_condition"> = [
  {
    value: "routes",
    label: t`3 routes`,
    note: t({ message: "Most deliveries", comment: "Whoever carries the most passengers wins." }),
  },
  { value: "score", label: t`100 points`, note: t`First to get there` },
  {
    value: "time",
    label: t`5 minutes`,
    note: t({ message: "Most deliveries", comment: "Whoever carries the most passengers wins." }),
  },
];

/** The schema's fields that each style shows, with words in the page's language. */
const FIELDS: Record<GameSettings["style"], Partial<Record<keyof GameSettings, Schema>>> = {
  practice: {
    race_goal: { title: t`Steps to win`, description: t`The length of a Practice race.` },
  },
  sprint: {
    route_duration: {
      title: t`Seconds for a route`,
      description: t`The longest that one route of a Sprint lasts.`,
    },
    enable_passengers: {
      title: t`Passengers`,
      description: t`Without them, the furthest train wins.`,
    },
  },
  survival: {},
  calm: {
    race_goal: {
      title: t`Right answers to finish`,
      description: t`The garden grows with each one.`,
    },
  },
};

function fieldsFor(style: GameSettings["style"], schema: Schema): Schema {
  const fields = Object.entries(FIELDS[style]).map(([name, words]) => [
    name,
    { ...schema.properties?.[name], ...words },
  ]);
  return { ...schema, properties: Object.fromEntries(fields) };
}

interface RaceSettingsProps extends SettingsFormProps {
  /** Offers `max_players` under this label. A page that shows a room's seats changes those instead. */
  placesLabel?: string;
}

export function SettingsForm({ game, values, onChange, disabled, placesLabel }: RaceSettingsProps) {
  const settings = values as GameSettings;
  const racing = settings.style !== "calm";
  const choice = <K extends keyof GameSettings>(key: K, label: string, options: Options<K>) => (
    <Choice
      label={label}
      options={options}
      value={settings[key]}
      onChange={(value) => onChange({ [key]: value })}
      disabled={disabled}
      even={key === "style"}
    />
  );
  const wins = settings.enable_passengers
    ? WINS
    : WINS.map(({ value, label }) => ({ value, label }));
  return (
    <div className="grid grid-cols-1 gap-4">
      {choice("style", t({ message: "Race", context: "heading over the kinds of race" }), STYLES)}
      {settings.style === "sprint" &&
        choice(
          "win_condition",
          t({ message: "Won by", comment: "Heading over the ways to win a race." }),
          wins,
        )}
      <FactsPicker values={settings} onChange={onChange} disabled={disabled} />
      {racing &&
        choice(
          "timeout_setting",
          t({ message: "Pace", comment: "How much time there is for an answer." }),
          PACE_OPTIONS,
        )}
      <div className="grid grid-cols-1 gap-x-6 gap-y-4 empty:hidden md:grid-cols-2">
        {settings.mode !== "times" && choice("complement_display", t`Show the number as`, DISPLAYS)}
        {racing && (
          <>
            <Choice
              label={t`Robots in free lanes`}
              options={ROBOTS}
              value={settings.enable_ai ? settings.ai_opponent_count : 0}
              onChange={(count) =>
                onChange(
                  count ? { enable_ai: true, ai_opponent_count: count } : { enable_ai: false },
                )
              }
              disabled={disabled}
            />
            {choice(
              "competitive",
              t({ message: "We race", comment: "Heading over: Against each other, As one team." }),
              SIDES,
            )}
            {placesLabel && choice("max_players", placesLabel, PLACE_OPTIONS)}
          </>
        )}
      </div>
      <SchemaFields
        schema={fieldsFor(settings.style, game.settings_schema)}
        values={values}
        onChange={onChange}
        disabled={disabled}
      />
    </div>
  );
}
