import type { Outcome } from "../../../shell";
import { NationName } from "../parts/figures";

const COLUMNS = [
  { tally: "promises_kept", label: "Promises kept", look: "text-good" },
  { tally: "promises_broken", label: "Promises broken", look: "text-bad" },
  { tally: "lies_told", label: "Lies told", look: "text-warn" },
  { tally: "lies_believed", label: "Lies that worked", look: "text-warn" },
] as const;

type Tallies = Partial<Record<(typeof COLUMNS)[number]["tally"], number>>;

/** Each nation's promises and lies. Matches of the first release did not count them. */
export function Honesty({ outcome, order }: { outcome: Outcome; order: readonly number[] }) {
  const tallies = outcome.details.nations as Tallies[] | undefined;
  if (tallies?.[0]?.promises_kept === undefined) return null;
  return (
    <table className="w-full text-sm">
      <caption className="sr-only">Promises and lies</caption>
      <thead>
        <tr className="text-muted text-xs leading-tight max-[22.5rem]:text-[10px]">
          <th className="sr-only">Nation</th>
          {COLUMNS.map(({ label }) => (
            <th key={label} className="px-0.5 pb-1 font-semibold">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {order.map((nation) => (
          <tr key={nation} className="border-t">
            <th scope="row" className="py-1 text-left">
              <NationName nation={nation} />
            </th>
            {COLUMNS.map(({ tally, look }) => {
              const count = tallies[nation]?.[tally] ?? 0;
              return (
                <td
                  key={tally}
                  className={`text-center tabular-nums ${count ? `font-bold ${look}` : "text-muted"}`}
                >
                  {count}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
