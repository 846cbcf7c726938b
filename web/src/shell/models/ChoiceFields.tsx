import type { ModelChoices } from "../server/protocol";
import { Field, Segmented } from "../ui/fields";
import { humanise } from "../words";

const LONGEST_PERSONA = 2000;
const EFFORTS = [null, "none", "low", "medium", "high"] as const;

export const USUAL_CHOICES: ModelChoices = { reasoning_effort: null, persona: "" };

interface ChoiceFieldsProps {
  value: ModelChoices;
  onChange(value: ModelChoices): void;
}

/** How hard a model thinks, and whom it plays. */
export function ChoiceFields({ value, onChange }: ChoiceFieldsProps) {
  return (
    <>
      <Segmented
        label="Reasoning effort"
        hint="More effort is slower, and costs more."
        options={EFFORTS.map((each) => ({ value: each, label: humanise(each ?? "default") }))}
        value={value.reasoning_effort}
        onChange={(reasoning_effort) => onChange({ ...value, reasoning_effort })}
      />
      <Field
        label="Persona"
        hint="Optional. It follows the rules in the model's prompt, and everybody in the room can read it."
      >
        {(control) => (
          <textarea
            {...control}
            className="input h-auto py-2"
            rows={2}
            maxLength={LONGEST_PERSONA}
            placeholder="A cautious detective who distrusts every taunt"
            value={value.persona}
            onChange={(event) => onChange({ ...value, persona: event.target.value })}
          />
        )}
      </Field>
    </>
  );
}

/** One line under a seat, if anything was chosen for its model. */
export function ChoiceSummary({ of, className = "" }: { of?: ModelChoices; className?: string }) {
  if (!of?.reasoning_effort && !of?.persona) return null;
  return (
    <p
      className={`wrap-anywhere max-h-16 overflow-y-auto text-muted text-sm ${className}`}
      tabIndex={of.persona ? 0 : undefined}
    >
      {of.reasoning_effort && `Effort: ${of.reasoning_effort}`}
      {of.reasoning_effort && of.persona && " · "}
      {of.persona && <bdi>“{of.persona}”</bdi>}
    </p>
  );
}
