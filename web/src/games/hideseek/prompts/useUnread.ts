import { useEffect, useState } from "react";

const READING_MS = 700;

/** True for a moment after `subject` has appeared or changed: a tap then was meant for what was there before. */
export function useUnread(subject: string): boolean {
  const [read, setRead] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setRead(subject), READING_MS);
    return () => clearTimeout(timer);
  }, [subject]);
  return read !== subject;
}
