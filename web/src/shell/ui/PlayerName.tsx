import { splitNumber } from "../words";

/** A name in a narrow place. It is cut short before its number, so namesakes stay apart. */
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
