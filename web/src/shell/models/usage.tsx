import { useEffect } from "react";
import { formatCount, formatDollars, isModel } from "../format";
import { ENGLISH } from "../language/active";
import { useFetched } from "../server/fetched";
import type { SeatUsage, Usage } from "../server/protocol";
import { roomRoute } from "../server/rooms";
import { useRoom, useSession } from "../session/hooks";

const REFRESH_MS = 2000;

/** What each seat's model has used, as far as this viewer may know. */
export function useUsage(): (SeatUsage | null)[] {
  const { code, token, kind } = useSession();
  const { seats, status, outcome } = useRoom();
  // Any seat may have been a model's earlier in the match, and only the outcome tells which.
  const players = [...seats, ...(outcome?.played_by?.flat() ?? [])];
  const mayHaveSpent = status === "playing" || players.some(({ player }) => isModel(player));
  const wanted = kind === "live" && status !== "lobby" && mayHaveSpent;
  const spending = status === "playing" && seats.some((seat) => isModel(seat.player));
  const path = wanted ? `${roomRoute(code)}/usage` : null;
  const { data, reload } = useFetched<(SeatUsage | null)[]>(path, token);
  useEffect(() => {
    if (!wanted || !spending) return;
    const timer = setInterval(reload, REFRESH_MS);
    return () => {
      clearInterval(timer);
      reload();
    };
  }, [wanted, spending, reload]);
  return data ?? [];
}

const tokensOf = (usage: Usage) => formatCount(usage.input_tokens + usage.output_tokens);
const isUnpriced = (usage: Usage) => usage.unpriced > 0 && usage.dollars === 0;

/** The seat's totals, and each model's part of them unless the seat's `player` used it all. */
export function UsageFigures({ of, player }: { of: SeatUsage; player?: string }) {
  const { usage, budget, models } = of;
  const parts = models.some((model) => model.player !== player) ? models : [];
  const figures = [
    ["Tokens", tokensOf(usage), `of ${formatCount(budget.tokens)}`],
    isUnpriced(usage)
      ? ["Cost", "Unknown", ""]
      : ["Cost", formatDollars(usage.dollars), `of ${formatDollars(budget.dollars)}`],
    ["Latency", usage.requests ? `${(usage.seconds / usage.requests).toFixed(1)} s` : "–", ""],
    ["Refused calls", String(usage.refused), `of ${usage.calls}`],
  ];
  return (
    <dl
      {...ENGLISH}
      className="grid basis-full grid-cols-2 gap-x-4 gap-y-1.5 rounded-xl bg-sunken px-3.5 py-2 text-sm sm:grid-cols-4"
    >
      {figures.map(([name, value, limit]) => (
        <div key={name}>
          <dt className="text-muted text-xs">{name}</dt>
          <dd>
            <span className="font-semibold">{value}</span>{" "}
            <span className="text-muted">{limit}</span>
          </dd>
        </div>
      ))}
      {parts.map((part) => (
        <div key={part.player} className="col-span-full flex gap-3 border-t pt-1.5 text-xs">
          <dt className="min-w-0 flex-1 truncate">{part.player}</dt>
          <dd className="text-muted">
            {tokensOf(part.usage)} tokens ·{" "}
            {isUnpriced(part.usage) ? "cost unknown" : formatDollars(part.usage.dollars)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
