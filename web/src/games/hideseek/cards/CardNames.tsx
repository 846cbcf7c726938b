/**
 * Card names as separate tags. A comma-separated list would be unclear, as names contain commas.
 */
export function CardNames({ label, names }: { label: string; names: string[] }) {
  return (
    <ul aria-label={label} className="flex flex-wrap gap-1">
      {names.map((name, index) => (
        <li key={index} className="rounded-md border bg-raised px-1.5 font-semibold text-ink">
          {name}
        </li>
      ))}
    </ul>
  );
}
