import { useState } from "react";
import { asRefusal } from "../server/http";

/** Runs an async action, and tracks whether it is running and why it last failed. */
export function useTask() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function run(work: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setError(undefined);
    try {
      await work();
    } catch (failure) {
      setError(asRefusal(failure).message);
    } finally {
      setBusy(false);
    }
  }

  return { busy, error, run };
}
