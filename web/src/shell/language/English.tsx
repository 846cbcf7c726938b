/** The parts that are not translated, which must stay left to right on an Arabic page. */
import { createContext, type ReactNode, use } from "react";
import { ENGLISH } from "./active";

const InEnglish = createContext(false);

/** Marks its children as English without affecting layout. `unless` turns it off. */
export function English({ unless, children }: { unless?: boolean; children: ReactNode }) {
  if (unless) return children;
  return (
    <InEnglish value>
      <div {...ENGLISH} className="contents">
        {children}
      </div>
    </InEnglish>
  );
}

/** The `lang` and `dir` for a portal's root, which does not inherit them from its React parent. */
export function usePortalLanguage(): typeof ENGLISH | undefined {
  return use(InEnglish) ? ENGLISH : undefined;
}
