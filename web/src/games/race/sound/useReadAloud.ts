import { useEffect } from "react";
import { questionInWords, solutionInWords } from "../question/sentences";
import type { Shown } from "../question/useAnswering";
import { checkVoice, say, useReadingAloud } from "./voice";

/** A browser may list no voices for a moment after the page has loaded. */
const VOICES_LOAD_MS = 2000;

function wordsFor(shown: Shown | null): string {
  if (!shown || shown.verdict === "right") return "";
  return shown.verdict === "open" ? questionInWords(shown) : solutionInWords(shown);
}

/** Reads each question, and the solution after a miss, if reading aloud is on. */
export function useReadAloud(shown: Shown | null): void {
  const words = wordsFor(shown);
  useEffect(() => {
    say(words);
    return () => say("");
  }, [words]);

  // The choice may have been remembered from a visit in another language.
  useEffect(() => {
    const timer = setTimeout(() => useReadingAloud.getState() && checkVoice(), VOICES_LOAD_MS);
    return () => clearTimeout(timer);
  }, []);
}
