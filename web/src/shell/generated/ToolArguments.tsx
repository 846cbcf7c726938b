import type { ReactNode } from "react";
import { humanise } from "../format";
import { SchemaFields } from "../forms/SchemaFields";
import { plainDescription, withoutNull } from "../forms/schema";
import type { Schema, Values } from "../server/protocol";
import { useRoom } from "../session/hooks";
import { Field, Switch } from "../ui/fields";
import { holdsSeats, seatText } from "./seatFields";

interface Props<V> {
  schema: Schema;
  value: V;
  onChange(value: V): void;
}

type ArgumentProps = Props<unknown> & { label: string; required: boolean };

/** The controls for a tool's arguments. Seats and objects get their own, in place of raw JSON. */
export function ToolArguments({ schema, value, onChange }: Props<Values>) {
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => ({
    name,
    field,
    Control: specialControl(name, field, schema.required?.includes(name) ?? false),
  }));
  const ordinary = fields.filter(({ Control }) => !Control).map(({ name }) => name);
  return (
    <>
      {fields.map(
        ({ name, field, Control }) =>
          Control && (
            <Control
              key={name}
              schema={field}
              label={humanise(name)}
              required={schema.required?.includes(name) ?? false}
              value={name in value ? value[name] : field.default}
              onChange={(changed) => onChange({ ...value, [name]: changed })}
            />
          ),
      )}
      {ordinary.length > 0 && (
        <SchemaFields
          compact
          only={ordinary}
          schema={schema}
          values={value}
          onChange={(changed) => onChange({ ...value, ...changed })}
        />
      )}
    </>
  );
}

function specialControl(name: string, field: Schema, required: boolean) {
  const { type, items } = withoutNull(field).schema;
  if (type === "integer" && holdsSeats(name, false)) return SeatSelect;
  if (items?.type === "integer" && holdsSeats(name, true)) return SeatSwitches;
  // An optional object stays one text field, which can be left empty.
  return required && field.properties ? ObjectFields : null;
}

/** The arguments of a form that nobody has touched, so that required lists and objects are sent. */
export function initialArguments(schema: Schema): Values {
  const entries = (schema.required ?? []).flatMap((name): [string, unknown][] => {
    const field = schema.properties?.[name] ?? {};
    const Control = specialControl(name, field, true);
    if (Control === SeatSelect && withoutNull(field).nullable) return [[name, null]];
    if (Control === SeatSwitches) return [[name, []]];
    return Control === ObjectFields ? [[name, initialArguments(field)]] : [];
  });
  return Object.fromEntries(entries);
}

function SeatSelect({ schema, label, required, value, onChange }: ArgumentProps) {
  const { seats } = useRoom();
  const { nullable } = withoutNull(schema);
  const unset = nullable ? null : undefined;
  return (
    <Field label={label} hint={plainDescription(schema.description)}>
      {(control) => (
        <select
          {...control}
          className="input"
          required={required && !nullable}
          value={String(value ?? "")}
          onChange={({ target }) => onChange(target.value ? Number(target.value) : unset)}
        >
          <option value="">{nullable ? "Nobody" : "Choose…"}</option>
          {[...seats.keys()].map((seat) => (
            <option key={seat} value={seat}>
              {seatText(seats, seat)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

function SeatSwitches({ schema, label, value, onChange }: ArgumentProps) {
  const { seats } = useRoom();
  const chosen: unknown[] = Array.isArray(value) ? value : [];
  return (
    <Group label={label} description={schema.description}>
      {[...seats.keys()].map((seat) => (
        <Switch
          key={seat}
          label={seatText(seats, seat)}
          value={chosen.includes(seat)}
          onChange={(on) => onChange(on ? [...chosen, seat] : chosen.filter((s) => s !== seat))}
        />
      ))}
    </Group>
  );
}

function ObjectFields({ schema, label, value, onChange }: ArgumentProps) {
  return (
    <Group label={label} description={schema.description}>
      <ToolArguments schema={schema} value={value as Values} onChange={onChange} />
    </Group>
  );
}

function Group(props: { label: string; description?: string; children: ReactNode }) {
  return (
    <fieldset className="grid min-w-0 gap-3 rounded-xl border p-3">
      <legend className="px-1 font-semibold text-sm">{props.label}</legend>
      <p className="text-muted text-sm empty:hidden">{plainDescription(props.description)}</p>
      {props.children}
    </fieldset>
  );
}
