/** Chooses and loads the page's language. This runs before any translation is available. */
import { i18n, type Messages } from "@lingui/core";
import { loadStored, saveStored } from "../storage";

const files = import.meta.glob<Messages>("../../locales/*.po", { import: "messages" });
const catalogues = new Map(
  Object.entries(files).map(([path, load]) => [path.replace(/^.*\/|\.po$/g, ""), load]),
);

export const LANGUAGES = [...catalogues.keys()];

const RIGHT_TO_LEFT_SCRIPTS = ["Arab", "Hebr", "Thaa"];

export function directionOf(code: string): "ltr" | "rtl" {
  const script = new Intl.Locale(code).maximize().script ?? "";
  return RIGHT_TO_LEFT_SCRIPTS.includes(script) ? "rtl" : "ltr";
}

/** The first of these language tags that has a catalogue, with or without its region. */
export function bestLanguage(tags: readonly string[]): string {
  const candidates = tags.flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  return candidates.find((code) => catalogues.has(code)) ?? "en";
}

export function activate(code: string, messages: Messages): void {
  // Sums, codes and the keypad use Western digits, so every other number does too.
  i18n.loadAndActivate({ locale: code, locales: [`${code}-u-nu-latn`], messages });
}

export async function loadLanguage(): Promise<void> {
  const code = bestLanguage([loadStored("language", ""), ...navigator.languages]);
  activate(code, (await catalogues.get(code)?.()) ?? {});
  document.documentElement.lang = code;
  document.documentElement.dir = directionOf(code);
}

/** Reloads the page, because modules translate their constants when they are first evaluated. */
export function chooseLanguage(code: string): void {
  saveStored("language", code);
  location.reload();
}
