/** The active promises between you and a nation, and what you have seen it do. */
import { Badge, type Tone, useTimeLeft } from "../../../shell";
import { dayOf, roughSpan } from "../format";
import type { PromiseView } from "../generated";
import { useView } from "../session";
import { nationName, tables } from "../tables";
import { soldiersAtBorder } from "./breachWarnings";
import { promiseWords, TermIcon } from "./deals/terms";
import { promisesWith, relationsOf } from "./relations";

export function Promises({ nation }: { nation: number }) {
  const promises = promisesWith(useView(), nation);
  if (promises.length === 0) return null;
  return (
    <ul aria-label="Promises" className="grid gap-1.5 text-sm leading-snug">
      {promises.map((promise) => (
        <PromiseLine key={`${promise.giver} ${promise.kind}`} promise={promise} />
      ))}
    </ul>
  );
}

function PromiseLine({ promise }: { promise: PromiseView }) {
  const { kind, giver, holder, enemy, until, broken } = promise;
  const left = roughSpan(useTimeLeft(until));
  const own = useView((view) => view.seat === giver);
  const camped = useView((view) =>
    own && kind === "keep_out" && !broken ? soldiersAtBorder(view, holder) : 0,
  );
  return (
    <li className="flex items-start gap-2">
      <TermIcon term={kind} className="mt-0.5 size-4" />
      <span className="flex-1">
        <b>{own ? "You" : nationName(giver)}</b> promised {promiseWords(kind, enemy)}
        {camped >= tables.diplomacy.army && (
          <b className="block text-warn">
            Move your {camped} soldiers off their border to keep it.
          </b>
        )}
      </span>
      {broken ? <Badge tone="bad">Broken</Badge> : <Badge>{left} left</Badge>}
    </li>
  );
}

const DEEDS: readonly (readonly [deed: string, label: string, tone: Tone])[] = [
  ["broke_promise", "Broke a promise", "bad"],
  ["broke_treaty", "Broke a treaty", "bad"],
  ["declared_war", "Declared war on you", "bad"],
  ["false_report", "Gave a false report", "bad"],
  ["sabotage", "Blamed for sabotage", "bad"],
  ["caught_spying", "Caught spying", "warn"],
  ["army_at_border", "Army at your border", "warn"],
  ["kept_promise", "Kept a promise", "good"],
  ["gift", "Sent a gift", "good"],
  ["gave_map", "Shared its map", "neutral"],
  ["gave_report", "Gave a report", "neutral"],
  ["deal", "Made a deal", "neutral"],
];

/** `dated` adds when each deed was last seen. */
export function Conduct({ nation, dated = false }: { nation: number; dated?: boolean }) {
  const marks = useView((view) => relationsOf(view).conduct[nation]);
  const seen = DEEDS.flatMap(([deed, label, tone]) => {
    const mark = marks?.[deed];
    return mark ? { ...mark, label, tone } : [];
  });
  if (seen.length === 0) return dated && <p className="text-muted text-sm">Nothing yet.</p>;
  return (
    <ul aria-label="Conduct" className={dated ? "grid gap-1" : "flex flex-wrap gap-1"}>
      {seen.map(({ label, tone, count, at }) => (
        <li key={label} className="flex items-center justify-between gap-2">
          <Badge tone={tone}>
            {label}
            {count > 1 && ` × ${count}`}
          </Badge>
          {dated && <span className="text-muted text-xs">Day {dayOf(at)}</span>}
        </li>
      ))}
    </ul>
  );
}
