import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { use } from "react";
import { isTranslated, loadGame } from "../catalogue";
import type { SettingsFormProps } from "../contract";
import { SchemaFields } from "../forms/SchemaFields";
import { English } from "../language/English";
import type { ClockKind } from "../server/protocol";
import { Segmented } from "../ui/fields";

/** The game's own form, or else one generated from its schema. */
export function GameSettings(props: SettingsFormProps) {
  const { game, ...rest } = props;
  const { SettingsForm } = use(loadGame(game.id));
  if (!SettingsForm && !Object.keys(game.settings_schema.properties ?? {}).length) {
    return (
      <p className="text-muted">
        <Trans>This game has nothing to set.</Trans>
      </p>
    );
  }
  return (
    <English unless={isTranslated(game.id)}>
      {SettingsForm ? (
        <SettingsForm {...props} />
      ) : (
        <SchemaFields schema={game.settings_schema} {...rest} />
      )}
    </English>
  );
}

const CLOCKS = [
  { value: "realtime", label: t`Real time` },
  { value: "lockstep", label: t`Lockstep` },
] as const;

const CLOCK_HINTS = {
  realtime: t`Time runs by itself. Best for people.`,
  lockstep: t`Time moves only when everybody is waiting, so a slow thinker loses nothing.`,
};

export function ClockPicker(props: {
  value: ClockKind;
  onChange(clock: ClockKind): void;
  disabled?: boolean;
}) {
  return <Segmented label={t`Clock`} hint={CLOCK_HINTS[props.value]} options={CLOCKS} {...props} />;
}
