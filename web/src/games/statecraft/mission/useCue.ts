import { useEffect, useRef } from "react";
import { useView } from "../session";

/**
 * Props for the control of an order, which stands out and scrolls into sight while the mission
 * asks for it. On a phone it would otherwise lie under another that uses the spy up.
 */
export function useCue(order: string, possible: boolean) {
  const ref = useRef<HTMLButtonElement>(null);
  const cued = useView((view) => view.mission?.call?.tool === order) && possible;
  useEffect(() => {
    if (cued) ref.current?.scrollIntoView({ block: "center" });
  }, [cued]);
  return { ref, "data-cued": cued || undefined };
}
