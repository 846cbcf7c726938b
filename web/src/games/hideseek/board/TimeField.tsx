import { minuteOf } from "../format";
import type { Minute } from "../map/network";

/** A time of day, or null while the field is empty. */
export function TimeField({
  label,
  onChange,
}: {
  label: string;
  onChange(minute: Minute | null): void;
}) {
  return (
    <label className="flex items-center gap-2 whitespace-nowrap text-muted text-sm">
      {label}
      <input
        type="time"
        className="input h-8 w-auto px-2 font-mono text-sm"
        onChange={(event) => onChange(minuteOf(event.target.value))}
      />
    </label>
  );
}
