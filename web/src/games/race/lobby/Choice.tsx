import { Check } from "lucide-react";
import { type ReactNode, useId } from "react";

export interface Option<T> {
  value: T;
  label: string;
  picture?: ReactNode;
  note?: string;
}

/** The classes of a label that looks like a button. Its input is transparent and covers it. */
export const TILE =
  "relative flex min-h-12 flex-col items-center justify-center gap-0.5 rounded-2xl border-2 border-b-4 bg-raised p-1.5 text-center leading-tight outline-focus outline-offset-2 has-checked:border-[#e09a00] has-checked:bg-warn-soft has-focus-visible:outline-2 [&>input]:absolute [&>input]:inset-0 [&>input]:z-1 [&>input]:size-full [&>input]:opacity-0 [&>input:enabled]:cursor-pointer";

/** Digits or signs as an option's picture. */
export function Figure({ children }: { children: string }) {
  return (
    <span
      aria-hidden
      dir="ltr"
      className="whitespace-nowrap font-black text-2xl text-info leading-9"
    >
      {children}
    </span>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly Option<T>[];
  value: T;
  onChange(value: T): void;
  disabled?: boolean;
  /** Makes the tiles equally wide and wraps their text. A narrow page has up to three in a row. */
  even?: boolean;
}

/** One choice among a few large tiles, each with a picture for those who cannot read yet. */
export function Choice<T>({ label, options, value, onChange, disabled, even }: ChoiceProps<T>) {
  const name = useId();
  const width = !even
    ? "min-w-fit basis-12"
    : options.length > 3
      ? "min-w-0 basis-2/5 sm:basis-0"
      : "min-w-0 basis-0";
  return (
    <fieldset disabled={disabled} className="min-w-0">
      <legend className="mb-1.5 font-bold">{label}</legend>
      <div className="flex flex-wrap gap-x-2 gap-y-2.5">
        {options.map((option) => (
          <label key={String(option.value)} className={`${TILE} grow font-bold text-sm ${width}`}>
            <input
              type="radio"
              name={name}
              aria-label={option.label}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.picture}
            {option.label}
            {option.note && <span className="font-medium text-muted text-xs">{option.note}</span>}
            {option.value === value && (
              <Check
                aria-hidden
                strokeWidth={4}
                className="race-pop absolute -end-1.5 -top-2 size-5 rounded-full bg-lamp p-1 text-on-lamp"
              />
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
