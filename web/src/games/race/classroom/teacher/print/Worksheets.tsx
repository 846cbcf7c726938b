import { t } from "@lingui/core/macro";
import { Scissors } from "lucide-react";
import { listed, locales, Notice } from "../../../../../shell";
import { opSign, type Sum, solvedSumText } from "../../../sums";
import { ChildIcon } from "../../ChildIcon";
import type { Child } from "../../protocol";
import { useReport, weakFacts } from "../records/report";
import { Printout, useChildrenToPrint } from "./Printout";

const MOST_FACTS = 12;

/** A page for each child, with the facts that they have been asked and are not yet fluent in. */
export function Worksheets() {
  const children = useChildrenToPrint();
  const { report, error } = useReport();
  const sheets = children.map((child) => ({
    child,
    facts: report ? weakFacts(report, child.id).slice(0, MOST_FACTS) : [],
  }));
  const without = report ? sheets.filter(({ facts }) => facts.length === 0) : [];
  const names = listed(without.map(({ child }) => child.name));
  const notes = without.length > 0 && (
    <Notice tone="info">{t`No sheet, because no weak fact is on record: ${names}`}</Notice>
  );
  return (
    <Printout title={t`Worksheets`} notes={notes} error={error}>
      {report &&
        sheets.map((sheet) => sheet.facts.length > 0 && <Sheet key={sheet.child.id} {...sheet} />)}
    </Printout>
  );
}

function Sheet({ child, facts }: { child: Child; facts: Sum[] }) {
  // Each fact comes twice, and the second time in another order, so that copying does not help.
  const again = [1, 0].flatMap((half) => facts.filter((_, nth) => nth % 2 === half));
  const numbered = [...[...facts, ...again].entries()];
  return (
    <section aria-label={child.name} className="flex flex-col gap-5 print:h-[250mm]">
      <div className="flex items-center gap-3 border-b pb-3">
        <ChildIcon child={child.id} className="size-14" />
        <h2 className="min-w-0 flex-1 break-words font-black text-3xl">
          <bdi>{child.name}</bdi>
        </h2>
        <p className="text-muted">
          {new Date().toLocaleDateString(locales, { dateStyle: "medium" })}
        </p>
      </div>
      <p className="text-lg">{t`Write the missing number in each box.`}</p>
      <ol
        dir="ltr"
        className="grid grid-cols-2 gap-x-4 gap-y-[8mm] sm:grid-cols-3 print:grid-cols-3"
      >
        {numbered.map(([nth, fact]) => (
          <li
            key={nth}
            className="flex items-center gap-1.5 whitespace-nowrap font-bold text-lg sm:text-2xl print:text-2xl"
          >
            <Letter nth={nth} />
            {fact.number} {opSign(fact.op)}
            <span className="size-[11mm] shrink-0 rounded-lg border-2 border-black" />={" "}
            {fact.target}
          </li>
        ))}
      </ol>
      <div className="mt-auto border-black border-t border-dashed pt-2">
        <h3 className="mb-1 flex items-center gap-2 font-bold text-sm">
          <Scissors aria-hidden className="size-4" />
          {t`Answers for ${{ name: child.name }}. Cut or fold here.`}
        </h3>
        <ol
          dir="ltr"
          className="grid grid-cols-2 gap-x-2 font-semibold sm:grid-cols-4 print:grid-cols-4"
        >
          {numbered.map(([nth, fact]) => (
            <li key={nth} className="flex items-baseline gap-1 whitespace-nowrap">
              <Letter nth={nth} />
              {solvedSumText(fact)}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

/** Labels a question with a letter, since a number would look like part of the sum. */
function Letter({ nth }: { nth: number }) {
  return (
    <span className="w-4 shrink-0 font-normal text-muted text-xs">
      {String.fromCharCode(97 + nth)})
    </span>
  );
}
