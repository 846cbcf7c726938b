import { Shuffle, Trophy, UsersRound } from "lucide-react";
import { SchemaFields, type SettingsFormProps } from "../../../shell";
import { Avatar } from "../art/Head";
import { Soroban } from "../art/Soroban";
import type { GameSettings } from "../generated";
import { Choice, type Option } from "./Choice";
import { PACE_OPTIONS } from "./paces";
import { StylePicture } from "./StylePicture";

type Options<K extends keyof GameSettings> = Option<GameSettings[K]>[];

const big = (text: string) => (
  <span aria-hidden className="whitespace-nowrap font-black text-2xl text-info leading-9">
    {text}
  </span>
);
const ICON = "m-0.5 size-8 text-accent";

const STYLES: Options<"style"> = [
  {
    value: "practice",
    label: "Practice",
    note: "First to the line",
    picture: <StylePicture style="practice" />,
  },
  {
    value: "sprint",
    label: "Sprint",
    note: "Passenger Rush",
    picture: <StylePicture style="sprint" />,
  },
  {
    value: "survival",
    label: "Survival",
    note: "5 minutes of laps",
    picture: <StylePicture style="survival" />,
  },
];
const MODES: Options<"mode"> = [
  { value: "friends5", label: "Make 5", picture: big("5") },
  { value: "friends10", label: "Make 10", picture: big("10") },
  { value: "mixed", label: "Mixed", picture: big("5 · 10") },
  { value: "friends20", label: "Make 20", picture: big("20") },
  { value: "friends100", label: "Make 100", picture: big("100") },
];
const DISPLAYS: Options<"complement_display"> = [
  { value: "number", label: "Digit", picture: big("7") },
  { value: "abacus", label: "Abacus", picture: <Soroban value={7} className="h-9" /> },
  { value: "random", label: "Either", picture: <Shuffle aria-hidden className={ICON} /> },
];
const SIDES: Options<"competitive"> = [
  { value: true, label: "Each other", picture: <Trophy aria-hidden className={ICON} /> },
  { value: false, label: "As one team", picture: <UsersRound aria-hidden className={ICON} /> },
];
const ROBOTS: Option<number>[] = [
  { value: 0, label: "No robots" },
  { value: 1, label: "One robot", picture: <Avatar seat={1} bot="steady" className="size-9" /> },
  {
    value: 2,
    label: "Two robots",
    picture: (
      <span className="flex -space-x-2">
        <Avatar seat={1} bot="steady" className="size-9" />
        <Avatar seat={2} bot="speedy" className="size-9" />
      </span>
    ),
  },
];
const WINS: Options<"win_condition"> = [
  { value: "routes", label: "3 routes", note: "Most deliveries" },
  { value: "score", label: "100 points", note: "First to get there" },
  { value: "time", label: "5 minutes", note: "Most deliveries" },
];
const PLACES: Options<"max_players"> = [1, 2, 3, 4].map((value) => ({ value, label: `${value}` }));

const FIELDS: Record<GameSettings["style"], (keyof GameSettings)[]> = {
  practice: ["race_goal"],
  sprint: ["route_duration", "enable_passengers"],
  survival: [],
};

export function SettingsForm(props: SettingsFormProps & { placesLabel?: string }) {
  const { game, values, onChange, disabled, placesLabel = "Places for people" } = props;
  const settings = values as GameSettings;
  const choice = <K extends keyof GameSettings>(key: K, label: string, options: Options<K>) => (
    <Choice
      label={label}
      options={options}
      value={settings[key]}
      onChange={(value) => onChange({ [key]: value })}
      disabled={disabled}
    />
  );
  const wins = settings.enable_passengers
    ? WINS
    : WINS.map(({ value, label }) => ({ value, label }));
  return (
    <div className="@container grid grid-cols-1 gap-4">
      {choice("style", "Race", STYLES)}
      {settings.style === "sprint" && choice("win_condition", "Won by", wins)}
      {choice("mode", "Pairs", MODES)}
      {choice("timeout_setting", "Pace", PACE_OPTIONS)}
      <div className="grid grid-cols-1 gap-x-6 gap-y-4 @xl:grid-cols-2">
        {choice("complement_display", "Show the number as", DISPLAYS)}
        <Choice
          label="Robots in free lanes"
          options={ROBOTS}
          value={settings.enable_ai ? settings.ai_opponent_count : 0}
          onChange={(count) =>
            onChange(count ? { enable_ai: true, ai_opponent_count: count } : { enable_ai: false })
          }
          disabled={disabled}
        />
        {choice("competitive", "We race", SIDES)}
        {choice("max_players", placesLabel, PLACES)}
      </div>
      <SchemaFields
        schema={game.settings_schema}
        only={FIELDS[settings.style]}
        values={values}
        onChange={onChange}
        disabled={disabled}
      />
    </div>
  );
}
