import { CircleHelp } from "lucide-react";
import { type ReactNode, useId } from "react";

interface RadioQuestionProps<T> {
  question: ReactNode;
  /** Whether the teacher's attention is needed. */
  open: boolean;
  options: { value: T; label: ReactNode }[];
  value: T | undefined;
  onChange(value: T): void;
  children?: ReactNode;
}

/** A question with radio buttons. Unlike in `Segmented`, the answers may be long. */
export function RadioQuestion<T>({
  question,
  open,
  options,
  value,
  onChange,
  children,
}: RadioQuestionProps<T>) {
  const id = useId();
  return (
    <div
      role="radiogroup"
      aria-labelledby={id}
      className={`grid min-w-0 grid-cols-1 content-start gap-2 rounded-xl px-3 py-2.5 ${open ? "bg-warn-soft" : "bg-sunken"}`}
    >
      <p id={id} className="flex gap-1.5 font-semibold text-sm">
        {open && <CircleHelp aria-hidden className="mt-px size-4.5 shrink-0 text-warn" />}
        <span className="min-w-0 break-words">{question}</span>
      </p>
      <div className="flex flex-wrap items-center gap-1.5">
        {options.map((option) => (
          <label
            key={String(option.value)}
            className="flex min-h-9 max-w-full cursor-pointer items-center gap-2 rounded-lg border bg-raised px-2.5 py-1 text-sm has-checked:border-ink"
          >
            <input
              type="radio"
              name={id}
              className="size-4 shrink-0 accent-ink"
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              // Clicking the preselected answer confirms it, but fires no change event.
              onClick={() => open && option.value === value && onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
        {children}
      </div>
    </div>
  );
}
