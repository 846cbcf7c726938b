import { useView } from "../view";

/** How the candidates would fall among the answers. `counts` may leave out the rarest. */
export function Split({ counts }: { counts: number[] }) {
  const total = useView((view) => view.candidates?.count ?? 0);
  if (counts.length < 2) return <p className="text-muted text-xs">Would rule nothing out</p>;
  const rest = total - counts.reduce((sum, count) => sum + count, 0);
  return (
    <div
      className="flex items-center gap-2 whitespace-nowrap text-muted text-xs"
      title="How many green stations would give each answer"
    >
      <span aria-hidden className="flex h-1.5 flex-1 gap-0.5">
        {counts.map((count, place) => (
          <span
            key={place}
            className="rounded-full bg-good"
            style={{ flexGrow: count, opacity: place % 2 ? 0.45 : 0.9 }}
          />
        ))}
        {rest > 0 && (
          <span
            className="border-good/60 border-t-[6px] border-dotted"
            style={{ flexGrow: rest }}
          />
        )}
      </span>
      at most {counts[0]} left
    </div>
  );
}
