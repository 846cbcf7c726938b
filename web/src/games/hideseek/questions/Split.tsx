/** A bar of how many candidates would give each answer, the commonest first. */
export function Split({ counts }: { counts: number[] }) {
  if (counts.length < 2) return <p className="text-muted text-xs">Would rule nothing out</p>;
  return (
    <div
      className="flex items-center gap-2 whitespace-nowrap text-muted text-xs"
      title="How many of those left would give each answer"
    >
      <span aria-hidden className="flex h-1.5 min-w-0 flex-1 gap-px">
        {counts.map((count, place) => (
          <span
            key={place}
            className="rounded-full bg-good"
            style={{ flexGrow: count, opacity: place % 2 ? 0.45 : 0.9 }}
          />
        ))}
      </span>
      at most {counts[0]} left
    </div>
  );
}
