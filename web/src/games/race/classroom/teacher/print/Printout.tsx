import { t } from "@lingui/core/macro";
import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { Button, Loading, Notice, useTitle } from "../../../../../shell";
import { byName, type Child } from "../../protocol";
import { useTeaching } from "../teaching";
import "./print.css";

/** The whole class, or the one child in the URL's `child` parameter. */
export function useChildrenToPrint(): Child[] {
  const [query] = useSearchParams();
  const only = query.get("child");
  return byName(useTeaching().group.children).filter(({ id }) => !only || String(id) === only);
}

interface PrintoutProps {
  title: string;
  /** Notes for the teacher, which are shown on the screen but not printed. */
  notes: ReactNode;
  error?: string;
  /** The pages. Leave it undefined while they load. */
  children?: ReactNode;
}

/** Pages for the printer, shown as they will be on paper. */
export function Printout({ title, notes, error, children }: PrintoutProps) {
  useTitle(`${title} · ${useTeaching().group.title}`);
  return (
    <main className="mx-auto max-w-[210mm] p-3 print:max-w-none print:p-0">
      <header className="mb-4 grid grid-cols-1 gap-3 print:hidden">
        <div className="flex items-center justify-between gap-3">
          <h1 className="font-display text-2xl">{title}</h1>
          <Button variant="primary" icon={Printer} disabled={!children} onClick={() => print()}>
            {t`Print`}
          </Button>
        </div>
        {error ? <Notice tone="bad">{error}</Notice> : notes}
        {!error && children === undefined && <Loading />}
      </header>
      <div className="race-paper">{children}</div>
    </main>
  );
}
