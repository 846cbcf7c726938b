import { humanise } from "../format";
import { ENGLISH } from "../language/active";
import type { ModelChoices } from "../server/protocol";
import { Field, Segmented } from "../ui/fields";

const MAX_PERSONA_LENGTH = 2000;
const EFFORTS = [null, "none", "low", "medium", "high"] as const;

export const DEFAULT_CHOICES: ModelChoices = { reasoning_effort: null, persona: "" };

interface ChoiceFieldsProps {
  value: ModelChoices;
  onChange(value: ModelChoices): void;
}

/** The fields for a model's reasoning effort and persona. */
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
        hint="Optional. It is added to the model's prompt, and everybody in the room can read it."
      >
        {(control) => (
          <textarea
            {...control}
            className="input h-auto py-2"
            rows={3}
            maxLength={MAX_PERSONA_LENGTH}
            placeholder="A cautious detective who distrusts every taunt"
            value={value.persona}
            onChange={(event) => onChange({ ...value, persona: event.target.value })}
          />
        )}
      </Field>
    </>
  );
}

/** A seat's reasoning effort and persona, if set. `brief` truncates them to two lines. */
export function ChoiceSummary({ of, brief }: { of?: ModelChoices; brief?: boolean }) {
  if (!of?.reasoning_effort && !of?.persona) return null;
  const size = brief ? "mt-1 line-clamp-2" : "max-h-16 basis-full overflow-y-auto";
  return (
    <p
      {...ENGLISH}
      className={`wrap-anywhere text-muted text-sm ${size}`}
      tabIndex={brief ? undefined : 0}
    >
      {of.reasoning_effort && `Effort: ${of.reasoning_effort}`}
      {of.reasoning_effort && of.persona && " · "}
      {of.persona && <bdi>“{of.persona}”</bdi>}
    </p>
  );
}
