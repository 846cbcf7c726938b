import { Search } from "lucide-react";

interface SearchFieldProps {
  label: string;
  value: string;
  onChange(text: string): void;
  onEnter?: () => void;
}

export function SearchField({ label, value, onChange, onEnter }: SearchFieldProps) {
  return (
    <label className="relative block">
      <Search aria-hidden className="pointer-events-none absolute top-3 left-3 size-4 text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        className="input pl-9"
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={({ key }) => key === "Enter" && onEnter?.()}
      />
    </label>
  );
}
