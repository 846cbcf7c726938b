import { t } from "@lingui/core/macro";
import { Field } from "./fields";

const MAX_LENGTH = 40;

interface NameFieldProps {
  /** For somebody else's name. Without it the field asks for the visitor's own. */
  label?: string;
  hint?: string;
  value: string;
  onChange(name: string): void;
}

/** A field for a player's name, with the server's limits: not blank, and not too long. */
export function NameField({ label, hint, value, onChange }: NameFieldProps) {
  return (
    <Field label={label ?? t`Your name`} hint={hint}>
      {(control) => (
        <input
          {...control}
          className="input"
          dir={value ? "auto" : undefined}
          required
          pattern=".*\S.*"
          maxLength={MAX_LENGTH}
          autoComplete={label ? "off" : "nickname"}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}
