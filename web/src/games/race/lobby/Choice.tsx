import { Check } from "lucide-react";
import { type ReactNode, useId } from "react";

export interface Option<T> {
  value: T;
  label: string;
  picture?: ReactNode;
  note?: string;
}

interface ChoiceProps<T> {
  label: string;
  options: readonly Option<T>[];
  value: T;
  onChange(value: T): void;
  disabled?: boolean;
}

/** One choice among a few large tiles, each with a picture for those who cannot read yet. */
export function Choice<T>({ label, options, value, onChange, disabled }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset disabled={disabled} className="min-w-0">
      <legend className="mb-1.5 font-bold">{label}</legend>
      <div className="flex flex-wrap gap-x-2 gap-y-2.5">
        {options.map((option) => (
          <label
            key={String(option.value)}
            className="relative flex min-h-12 min-w-fit flex-1 basis-12 flex-col items-center justify-center gap-0.5 rounded-2xl border-2 border-b-4 bg-raised p-1.5 text-center font-bold text-sm leading-tight outline-focus outline-offset-2 has-checked:border-[#e09a00] has-checked:bg-warn-soft has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              aria-label={option.label}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 z-1 size-full cursor-pointer opacity-0 disabled:cursor-default"
            />
            {option.picture}
            {option.label}
            {option.note && <span className="font-medium text-muted text-xs">{option.note}</span>}
            {option.value === value && (
              <Check
                aria-hidden
                strokeWidth={4}
                className="race-pop absolute -top-2 -right-1.5 size-5 rounded-full bg-lamp p-1 text-on-lamp"
              />
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
