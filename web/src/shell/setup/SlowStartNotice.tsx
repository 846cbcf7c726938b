import { Trans } from "@lingui/react/macro";
import { useEffect, useState } from "react";
import { Notice } from "../ui/status";

const SHOW_AFTER_MS = 4000;

/** Render it while a room is being created. It appears only if that takes a long time. */
export function SlowStartNotice() {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SHOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    slow && (
      <Notice>
        <Trans>Getting ready. A game's first match takes the longest to set up.</Trans>
      </Notice>
    )
  );
}
