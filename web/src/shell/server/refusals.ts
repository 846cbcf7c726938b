/** Translates the server's English error messages, by their codes. */
import { t } from "@lingui/core/macro";
import { language } from "../language/active";
import { SENTENCES } from "./refusalSentences";

const translations = new Map(Object.entries(SENTENCES));

/**
 * Adds translated sentences. A key is a refusal's code, or `code.reason` for one of its reasons,
 * which is preferred. Call it at the top level of a module that loads before the request is made.
 */
export function registerRefusals(sentences: Record<string, string>): void {
  for (const [key, sentence] of Object.entries(sentences)) translations.set(key, sentence);
}

/** English readers get the server's own words, which are more exact. */
export function refusalText(code: string, english: string, reason?: string): string {
  if (language === "en") return english;
  const known = translations.get(`${code}.${reason}`) ?? translations.get(code);
  // The isolate marks keep the English left to right inside a right-to-left sentence.
  return known ?? `${t`That did not work.`} \u2066${english}\u2069`;
}
