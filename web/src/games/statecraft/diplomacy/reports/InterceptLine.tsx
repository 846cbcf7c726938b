import { X } from "lucide-react";
import { Field, IconButton } from "../../../../shell";
import { NationPicker } from "../../parts/controls";
import { useOwn } from "../../session";
import { entries, nationName, tables } from "../../tables";
import { DayStepper, Stepper } from "../controls";
import { type Choices, CLAIMS, type Claim, compose, hasBlank } from "./sentences";

/** A forged army may be as large as three forged garrisons. */
const MOST_SOLDIERS = 3 * tables.limits.forged_soldiers.most;

interface InterceptLineProps {
  number: number;
  sender: number;
  choices: Choices;
  onChange(choices: Choices): void;
  onRemove?(): void;
}

export function InterceptLine({ number, sender, choices, onChange, onRemove }: InterceptLineProps) {
  const view = useOwn();
  const { claim } = choices;
  const line = compose(view, sender, choices);
  const change = (changed: Partial<Choices>) => onChange({ ...choices, ...changed });
  return (
    <fieldset
      aria-label={`Message ${number}`}
      className="grid min-w-0 gap-2 rounded-xl bg-sunken p-2.5"
    >
      <div className="flex items-end gap-1">
        <Field label="What they wrote" className="flex-1">
          {(props) => (
            <select
              {...props}
              className="input h-9"
              value={claim}
              onChange={({ target }) => change({ claim: target.value as Claim })}
            >
              {entries(CLAIMS).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </Field>
        {onRemove && (
          <IconButton icon={X} size="sm" label="Remove this message" onClick={onRemove} />
        )}
      </div>
      <div className="grid gap-2 min-[22.5rem]:grid-cols-2">
        {hasBlank(claim, "nation") && (
          <NationPicker
            label="Victim"
            nations={line.nations}
            value={line.nation ?? null}
            onChange={(nation) => change({ nation: nation ?? undefined })}
          />
        )}
        {hasBlank(claim, "city") && (
          <Field label="At">
            {(props) => (
              <select
                {...props}
                className="input h-9"
                value={line.town?.id}
                onChange={({ target }) => change({ city: Number(target.value) })}
              >
                {line.towns.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            )}
          </Field>
        )}
        {hasBlank(claim, "soldiers") && (
          <div className="grid gap-1 font-semibold text-sm">
            Soldiers
            <Stepper
              label="Soldiers"
              value={line.soldiers}
              least={0}
              most={MOST_SOLDIERS}
              step={(from) => (from < 10 ? 1 : 5)}
              onChange={(soldiers) => change({ soldiers })}
            />
          </div>
        )}
        {hasBlank(claim, "day") && (
          <div className="grid gap-1 font-semibold text-sm">
            By day
            <DayStepper value={line.day} onChange={(day) => change({ day })} />
          </div>
        )}
        <NationPicker
          label="Sent to"
          nations={line.readers}
          value={line.to}
          name={(nation) => (nation === sender ? "Their staff" : nationName(nation))}
          onChange={(to) => change({ to: to ?? undefined })}
        />
      </div>
      <p className="border-l-2 border-lamp pl-2 font-mono text-[13px]">{line.said}</p>
    </fieldset>
  );
}
