import { type ReactNode, useId } from "react";

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  className?: string;
  /** Spread the argument on the control: `{(props) => <input className="input" {...props} />}`. */
  children(props: { id: string; "aria-describedby"?: string }): ReactNode;
}

export function Field({ label, hint, className = "", children }: FieldProps) {
  const id = useId();
  return (
    <div className={`grid min-w-0 content-start gap-1 ${className}`}>
      <label htmlFor={id} className="font-semibold text-sm">
        {label}
      </label>
      {children({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      <Hint id={`${id}-hint`}>{hint}</Hint>
    </div>
  );
}

function Hint({ id, children }: { id: string; children: ReactNode }) {
  if (!children) return null;
  return (
    <p id={id} className="text-muted text-sm leading-snug">
      {children}
    </p>
  );
}

interface ControlProps<T> {
  label: string;
  hint?: ReactNode;
  value: T;
  onChange(value: T): void;
  disabled?: boolean;
}

export function Switch({ label, hint, value, onChange, disabled }: ControlProps<boolean>) {
  const id = useId();
  return (
    <div className="flex items-start gap-3">
      <button
        id={id}
        type="button"
        role="switch"
        aria-checked={value}
        aria-describedby={hint ? `${id}-hint` : undefined}
        disabled={disabled}
        onClick={() => onChange(!value)}
        className="group h-6 w-11 shrink-0 rounded-full border border-edge bg-sunken p-0.5 transition disabled:opacity-60 aria-checked:bg-lamp"
      >
        <span className="block size-4.5 rounded-full bg-edge transition-all group-aria-checked:ms-5 group-aria-checked:bg-on-lamp" />
      </button>
      <div className="min-w-0">
        <label htmlFor={id} className="font-semibold text-sm">
          {label}
        </label>
        <Hint id={`${id}-hint`}>{hint}</Hint>
      </div>
    </div>
  );
}

interface SegmentedProps<T> extends ControlProps<T> {
  options: readonly { value: T; label: ReactNode }[];
  hideLabel?: boolean;
}

/** A radio group that is drawn as a row of buttons. */
export function Segmented<T>({
  label,
  hint,
  hideLabel,
  options,
  value,
  onChange,
  disabled,
}: SegmentedProps<T>) {
  const id = useId();
  return (
    <fieldset
      disabled={disabled}
      aria-describedby={hint ? `${id}-hint` : undefined}
      className="grid min-w-0 content-start gap-1"
    >
      <legend className={hideLabel ? "sr-only" : "mb-1 font-semibold text-sm"}>{label}</legend>
      <div className="flex flex-wrap gap-0.5 rounded-lg bg-sunken p-1">
        {options.map((option) => (
          <label
            key={String(option.value)}
            className="relative flex min-h-8 flex-1 items-center justify-center gap-1.5 whitespace-nowrap rounded-md px-2.5 font-semibold text-muted text-sm outline-focus has-checked:bg-lamp has-checked:text-on-lamp has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full cursor-pointer opacity-0 disabled:cursor-default"
            />
            {option.label}
          </label>
        ))}
      </div>
      <Hint id={`${id}-hint`}>{hint}</Hint>
    </fieldset>
  );
}
