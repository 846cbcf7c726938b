import { useEffect } from "react";
import { useFetched } from "../server/fetched";
import type { SeatUsage } from "../server/protocol";
import { roomRoute } from "../server/rooms";
import { useRoom, useSession } from "../session/hooks";
import { formatCount, formatDollars, isModel } from "../words";

const REFRESH_MS = 2000;

/** What each seat's model has used, as far as this viewer may know. */
export function useUsage(): (SeatUsage | null)[] {
  const { code, token, kind } = useSession();
  const { seats, status } = useRoom();
  const wanted = kind === "live" && status !== "lobby" && seats.some((s) => isModel(s.player));
  const path = wanted ? `${roomRoute(code)}/usage` : null;
  const { data, reload } = useFetched<(SeatUsage | null)[]>(path, token);
  useEffect(() => {
    if (!wanted || status !== "playing") return;
    const timer = setInterval(reload, REFRESH_MS);
    return () => {
      clearInterval(timer);
      reload();
    };
  }, [wanted, status, reload]);
  return data ?? [];
}

export function UsageFigures({ of: { usage, budget } }: { of: SeatUsage }) {
  const tokens = usage.input_tokens + usage.output_tokens;
  const unpriced = usage.unpriced > 0 && usage.dollars === 0;
  const figures = [
    ["Tokens", formatCount(tokens), `of ${formatCount(budget.tokens)}`],
    unpriced
      ? ["Cost", "Unknown", ""]
      : ["Cost", formatDollars(usage.dollars), `of ${formatDollars(budget.dollars)}`],
    ["Latency", usage.requests ? `${(usage.seconds / usage.requests).toFixed(1)} s` : "–", ""],
    ["Refused calls", String(usage.refused), `of ${usage.calls}`],
  ];
  return (
    <dl className="grid basis-full grid-cols-2 gap-x-4 gap-y-1.5 rounded-xl bg-sunken px-3.5 py-2 text-sm sm:grid-cols-4">
      {figures.map(([name, value, limit]) => (
        <div key={name}>
          <dt className="text-muted text-xs">{name}</dt>
          <dd>
            <span className="font-semibold">{value}</span>{" "}
            <span className="text-muted">{limit}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
