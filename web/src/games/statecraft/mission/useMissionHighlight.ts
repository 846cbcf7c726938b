import { useEffect, useRef } from "react";
import { useView } from "../session";

/**
 * Props that highlight an order's button and scroll to it while the mission asks for that order. On
 * a phone the button could otherwise be hidden below another one that uses up the spy.
 */
export function useMissionHighlight(order: string, possible: boolean) {
  const ref = useRef<HTMLButtonElement>(null);
  const cued = useView((view) => view.mission?.call?.tool === order) && possible;
  useEffect(() => {
    if (cued) ref.current?.scrollIntoView({ block: "center" });
  }, [cued]);
  return { ref, "data-cued": cued || undefined };
}
