import { useState } from "react";

/** The attribution of an imported map's timetables, at its lower edge. A tap expands a long one. */
export function Credit({ text }: { text: string }) {
  const [open, setOpen] = useState(false);
  if (!text) return null;
  return (
    <button
      type="button"
      className="hs-credit"
      aria-expanded={open}
      onClick={() => setOpen(!open)}
      onBlur={() => setOpen(false)}
    >
      <span dir="auto" className={open ? "" : "line-clamp-1 sm:line-clamp-2"}>
        {text}
      </span>
    </button>
  );
}
