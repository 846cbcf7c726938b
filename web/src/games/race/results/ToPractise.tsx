import { isTableFact, SumPicture } from "../art/SumPicture";
import type { SeatView } from "../generated";
import { readSum, type Sum, solvedSumText } from "../sums";

function pictureSize(sum: Sum): string {
  if (isTableFact(sum)) return "h-20 w-full";
  return Math.max(sum.number, sum.target) > 5 ? "w-full" : "w-1/2";
}

export function ToPractise({ facts, title }: { facts: SeatView["to_practise"]; title: string }) {
  if (!facts?.length) return null;
  return (
    <section>
      <h3 className="eyebrow mb-1.5">{title}</h3>
      <ul className="flex flex-wrap justify-center gap-2">
        {facts.map(readSum).map((sum) => (
          <li
            key={solvedSumText(sum)}
            dir="ltr"
            className="grid w-[calc(50%-0.25rem)] content-start justify-items-center gap-1.5 rounded-2xl border-2 bg-raised p-2 font-black text-lg leading-none sm:w-[calc(25%-0.375rem)]"
          >
            {solvedSumText(sum)}
            <SumPicture sum={sum} solved tall className={pictureSize(sum)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
