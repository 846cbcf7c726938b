import { splitNumber } from "../format";

/** A name that is truncated to fit. A suffix such as "(2)" always stays visible. */
export function PlayerName({ name }: { name: string }) {
  const [stem, number] = splitNumber(name);
  return (
    <span className="flex min-w-0">
      <span dir="auto" className="truncate">
        {stem}
      </span>
      <span className="whitespace-pre">{number}</span>
    </span>
  );
}
