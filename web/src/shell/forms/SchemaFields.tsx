import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type FormEvent, useState } from "react";
import { humanise } from "../format";
import type { Schema, Values } from "../server/protocol";
import { Field, Segmented, Switch } from "../ui/fields";
import {
  choicesOf,
  fromText,
  isNumeric,
  isPlainList,
  plainDescription,
  toText,
  withoutNull,
} from "./schema";

interface SchemaFieldsProps {
  schema: Schema;
  values: Values;
  onChange(changed: Values): void;
  disabled?: boolean;
  /** The fields to show, in this order. By default, all. */
  only?: readonly string[];
  /** Narrower columns, for fields with no long descriptions. */
  compact?: boolean;
}

/** A control for each property of an object's schema. */
export function SchemaFields({
  schema,
  values,
  onChange,
  disabled,
  only,
  compact,
}: SchemaFieldsProps) {
  const properties = schema.properties ?? {};
  return (
    <div
      className={`grid gap-x-6 gap-y-4 ${compact ? "grid-cols-[repeat(auto-fit,minmax(8rem,1fr))]" : "grid-cols-[repeat(auto-fill,minmax(min(100%,15rem),1fr))]"}`}
    >
      {(only ?? Object.keys(properties)).map((name) => {
        const field = properties[name];
        if (!field) return null;
        return (
          <SchemaField
            key={name}
            {...withoutNull({ ...field, description: plainDescription(field.description) })}
            label={field.title ?? humanise(name)}
            required={schema.required?.includes(name) ?? false}
            value={values[name] === undefined ? field.default : values[name]}
            onChange={(value) => onChange({ [name]: value })}
            disabled={disabled}
          />
        );
      })}
    </div>
  );
}

interface ControlProps {
  schema: Schema;
  label: string;
  nullable: boolean;
  required: boolean;
  value: unknown;
  onChange(value: unknown): void;
  disabled?: boolean;
}

function SchemaField(props: ControlProps) {
  const { schema, label, nullable, value, onChange, disabled } = props;
  if (schema.type === "boolean" && !nullable && typeof value === "boolean") {
    return <Switch {...{ label, value, onChange, disabled }} hint={schema.description} />;
  }
  const choices = choicesOf(schema);
  return choices ? <Choice {...props} choices={choices} /> : <TextInput {...props} />;
}

function choiceLabel(choice: unknown): string {
  if (typeof choice === "boolean") return choice ? t`Yes` : t`No`;
  return choice === null ? t`Not set` : humanise(String(choice));
}

function Choice({
  schema,
  label,
  nullable,
  required,
  value,
  onChange,
  disabled,
  choices,
}: ControlProps & { choices: unknown[] }) {
  const options = (nullable ? [null, ...choices] : choices).map((choice) => ({
    value: choice,
    label: choiceLabel(choice),
  }));
  const chosen = options.findIndex((option) => option.value === value);
  const fitsOneRow = options.map((option) => option.label).join("   ").length <= 30;
  // A field with no default stays a select, so that the control does not change when it is used.
  if (fitsOneRow && chosen >= 0 && "default" in schema) {
    return (
      <Segmented {...{ label, options, value, onChange, disabled }} hint={schema.description} />
    );
  }
  return (
    <Field label={label} hint={schema.description}>
      {(control) => (
        <select
          {...control}
          className="input"
          required={required}
          disabled={disabled}
          value={chosen < 0 ? "" : chosen}
          onChange={(event) => onChange(options[Number(event.target.value)]?.value)}
        >
          {chosen < 0 && (
            <option value="">
              <Trans>Choose…</Trans>
            </option>
          )}
          {options.map((option, index) => (
            <option key={option.label} value={index}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface Draft {
  text: string;
  fault?: string;
  /** The field's value before the typing began. */
  before: unknown;
}

/**
 * Reports each valid value as it is typed. If the text becomes invalid, the earlier value is
 * restored: somebody who types 5000 into a field that allows 1000 never meant to choose 500.
 */
function TextInput({ schema, label, nullable, required, value, onChange, disabled }: ControlProps) {
  const [draft, setDraft] = useState<Draft>();

  function onInput({ currentTarget: target }: FormEvent<HTMLInputElement>) {
    const text = target.value;
    // A number field reports text that is not a number, such as "5e", as empty.
    const blank = !text && !target.validity.badInput;
    const omitted = blank && (nullable || !("default" in schema));
    const parsed = omitted ? { value: nullable ? null : undefined } : fromText(schema, text);
    const fault = "fault" in parsed ? parsed.fault : undefined;
    target.setCustomValidity(fault ?? "");
    const before = draft ? draft.before : value;
    setDraft({ text, fault, before });
    if ("value" in parsed) onChange(parsed.value);
    else if (draft && !draft.fault) onChange(before);
  }

  const format = isPlainList(schema)
    ? t`Separate with commas`
    : schema.type === "string" || isNumeric(schema)
      ? ""
      : "JSON";
  return (
    <Field
      label={label}
      hint={
        draft?.fault ? (
          <span role="alert" className="font-semibold text-bad">
            {draft.fault} <Trans>This is not saved.</Trans>
          </span>
        ) : (
          schema.description
        )
      }
    >
      {(control) => (
        <input
          {...control}
          className="input"
          type={isNumeric(schema) ? "number" : "text"}
          step="any"
          min={schema.minimum}
          max={schema.maximum}
          placeholder={nullable && !format ? t`Not set` : format}
          autoComplete="off"
          required={required}
          disabled={disabled}
          aria-invalid={!!draft?.fault}
          value={draft?.text ?? toText(schema, value)}
          onInput={onInput}
          onBlur={() => !draft?.fault && setDraft(undefined)}
        />
      )}
    </Field>
  );
}
