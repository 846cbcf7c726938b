/** The parts that are not translated, which must stay left to right on an Arabic page. */
import { createContext, type ReactNode, use } from "react";
import { ENGLISH } from "./active";

const InEnglish = createContext(false);

/** It draws no box of its own. With `unless`, its children are in the page's language after all. */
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

/** The attributes for the root of a portal, which inherits none from the place that renders it. */
export function usePortalLanguage(): typeof ENGLISH | undefined {
  return use(InEnglish) ? ENGLISH : undefined;
}
