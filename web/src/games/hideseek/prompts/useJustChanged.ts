import { useEffect, useState } from "react";

const READING_MS = 700;

/**
 * True for a moment after `subject` appears or changes. Buttons are disabled meanwhile, since a tap
 * that soon was meant for what was there before.
 */
export function useJustChanged(subject: string): boolean {
  const [read, setRead] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setRead(subject), READING_MS);
    return () => clearTimeout(timer);
  }, [subject]);
  return read !== subject;
}
