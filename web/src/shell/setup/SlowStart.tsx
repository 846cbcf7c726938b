import { Trans } from "@lingui/react/macro";
import { useEffect, useState } from "react";
import { Notice } from "../ui/status";

const PATIENCE_MS = 4000;

/** Shown while a room is being made. It says nothing unless that takes long. */
export function SlowStart() {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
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
