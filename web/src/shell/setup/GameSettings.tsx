import { use } from "react";
import { loadGame } from "../catalogue";
import type { SettingsFormProps } from "../contract";
import { SchemaFields } from "../forms/SchemaFields";
import type { ClockKind } from "../server/protocol";
import { Segmented } from "../ui/fields";

/** The game's own form, or else one generated from its schema. */
export function GameSettings(props: SettingsFormProps) {
  const { game, ...rest } = props;
  const { SettingsForm } = use(loadGame(game.id));
  if (SettingsForm) return <SettingsForm {...props} />;
  if (!Object.keys(game.settings_schema.properties ?? {}).length) {
    return <p className="text-muted">This game has nothing to set.</p>;
  }
  return <SchemaFields schema={game.settings_schema} {...rest} />;
}

const CLOCKS = [
  { value: "realtime", label: "Real time" },
  { value: "lockstep", label: "Lockstep" },
] as const;

const CLOCK_HINTS = {
  realtime: "Time runs by itself. Best for people.",
  lockstep: "Time moves only when everybody is waiting, so a slow thinker loses nothing.",
};

export function ClockPicker(props: {
  value: ClockKind;
  onChange(clock: ClockKind): void;
  disabled?: boolean;
}) {
  return <Segmented label="Clock" hint={CLOCK_HINTS[props.value]} options={CLOCKS} {...props} />;
}
