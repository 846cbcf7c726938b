import { t } from "@lingui/core/macro";
import { Field } from "./fields";

const LONGEST = 40;

interface NameFieldProps {
  /** For somebody else's name. Without it the field asks for the visitor's own. */
  label?: string;
  hint?: string;
  value: string;
  onChange(name: string): void;
}

/** A player's name, as the server takes it: not blank, and not too long. */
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
          maxLength={LONGEST}
          autoComplete={label ? "off" : "nickname"}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}
