import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { LONGEST_NAME } from "../namesakes";
import { DOUBTS, LEFT_OUT } from "./messages";
import { type Answer, isRenamed, type Step } from "./plan";
import type { Entry, Roster } from "./protocol";

const MOST_COLUMNS_SHOWN = 12;

interface RosterTableProps {
  roster: Roster;
  steps: Step[];
  onAnswer(index: number, answer: Answer): void;
}

/** The file's rows, each preceded by what will happen to it. */
export function RosterTable({ roster, steps, onAnswer }: RosterTableProps) {
  const columns = roster.all_cells
    ? [0]
    : [...roster.columns.keys()].filter((n) => n < MOST_COLUMNS_SHOWN || n === roster.column);
  return (
    <div className="relative overflow-x-auto rounded-xl border">
      <table className="w-full text-sm">
        <thead className="bg-sunken">
          <tr>
            <th scope="col" className="w-1/2 min-w-52 px-3 py-2 text-start">
              {t`Name in the class`}
            </th>
            <th scope="col" colSpan={columns.length} className="border-s px-2.5 py-2 text-start">
              {t`Your list`}
            </th>
          </tr>
        </thead>
        <tbody>
          {[...roster.rows.entries()].map(([index, entry]) => {
            const step = steps.find((each) => each.index === index);
            const look = entry.left_out === "heading" && !step ? "font-bold" : "";
            return (
              <tr key={index} className="border-t">
                <td className="px-3 py-1">
                  <Outcome entry={entry} step={step} onAnswer={(it) => onAnswer(index, it)} />
                </td>
                {columns.map((column) => (
                  <td
                    key={column}
                    className={`max-w-48 truncate border-s px-2.5 py-1 ${look} ${step ? "" : "text-muted"} ${column === roster.column ? "bg-lamp/15" : ""}`}
                  >
                    <bdi>{entry.cells[column]}</bdi>
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

interface OutcomeProps {
  entry: Entry;
  step?: Step;
  onAnswer(answer: Answer): void;
}

function Outcome({ entry, step, onAnswer }: OutcomeProps) {
  const name = entry.name || entry.cells.join(" ");
  return (
    <div className="flex min-h-8 items-center gap-2.5">
      <input
        type="checkbox"
        aria-label={t`Include ${name}`}
        className="size-4.5 shrink-0 accent-ink"
        checked={!!step}
        onChange={({ target }) => onAnswer({ ticked: target.checked })}
      />
      {step ? (
        <div className="flex min-w-0 flex-wrap items-center gap-x-2.5">
          <input
            aria-label={t`Name for ${name}`}
            aria-invalid={step.clashes || !step.name.trim()}
            dir="auto"
            className="input h-8 min-h-8 w-36 px-2 font-semibold aria-invalid:border-bad"
            spellCheck={false}
            maxLength={LONGEST_NAME}
            disabled={!step.who}
            value={step.name}
            onChange={({ target }) => onAnswer({ name: target.value })}
          />
          <Status step={step} onAnswer={onAnswer} />
        </div>
      ) : (
        <span className="text-muted">
          {entry.left_out ? LEFT_OUT[entry.left_out] : t`Left out`}
        </span>
      )}
    </div>
  );
}

function Status({ step, onAnswer }: { step: Step; onAnswer(answer: Answer): void }) {
  const { who, entry } = step;
  if (!who) return <span className="text-warn text-xs">{t`Say above which child this is.`}</span>;
  if (!step.name.trim()) return <span className="text-bad text-xs">{t`Type a name.`}</span>;
  if (step.clashes)
    return <span className="text-bad text-xs">{t`Another child has this name.`}</span>;
  if (who === "new") {
    const doubt = step.name === entry.name && entry.doubt;
    return doubt && <span className="text-warn text-xs">{DOUBTS[doubt]}</span>;
  }
  const { name } = who;
  return (
    <span className="flex flex-wrap items-center gap-x-2 text-muted text-xs">
      {isRenamed(step) ? (
        <span>
          <Trans>
            Renamed from <bdi>{name}</bdi>
          </Trans>
        </span>
      ) : (
        t`In the class`
      )}
      {!step.asked && (
        <button
          type="button"
          className="min-h-6 underline"
          onClick={() => onAnswer({ who: "ask" })}
        >
          {t`Another child?`}
        </button>
      )}
    </span>
  );
}
