/** Text to speech. Only on-device voices are used, since the others send the text to a service. */
import { t } from "@lingui/core/macro";
import { create } from "zustand";
// The home page loads this file, so it imports single modules instead of the whole shell.
import { language } from "../../../shell/language/active";
import { loadStored, saveStored } from "../../../shell/storage";
import { toast } from "../../../shell/ui/toasts";

export const useReadingAloud = create<boolean>(() => loadStored("race.readAloud", false));

/**
 * The text that should be spoken now. It is kept so that a tap can retry if the browser blocked it.
 */
let currentText = "";
/** Safari drops all speech until one `speak()` has come from a tap or a key. */
let unlocked = false;

/** Android writes "de_DE" where others write "de-DE". */
const tagOf = (voice: SpeechSynthesisVoice) => voice.lang.replace("_", "-");

function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && tagOf(voice).split("-")[0] === language.split("-")[0],
  );
  return (
    voices.find((voice) => voice.default) ??
    voices.find((voice) => navigator.languages.includes(tagOf(voice))) ??
    voices[0]
  );
}

// Some browsers load their voices only once they have been asked for.
localVoice();

/** Speaks `currentText`. Speaking even an empty text during a tap is enough to unlock speech. */
function speak(): void {
  const voice = localVoice();
  const utterance = new SpeechSynthesisUtterance(voice ? currentText : "");
  if (voice) Object.assign(utterance, { voice, lang: tagOf(voice) });
  utterance.onstart = () => {
    unlocked = true;
  };
  speechSynthesis.speak(utterance);
}

function unlock(): void {
  if (unlocked || !useReadingAloud.getState() || !globalThis.speechSynthesis) return;
  if (!currentText || !speechSynthesis.speaking) speak();
}

/** Unlocks speech at the first tap or key anywhere, so that later questions need no gesture. */
export function unlockSpeechOnFirstTap(): void {
  for (const type of ["touchend", "click", "keydown"]) {
    addEventListener(type, unlock, { capture: true, passive: true });
  }
}

/** Replaces whatever is being said. An empty text only stops it. */
export function say(words: string): void {
  const reading = useReadingAloud.getState() && localVoice();
  if (reading && currentText) speechSynthesis.cancel();
  currentText = words;
  if (reading && currentText) speak();
}

/** Whether the device can read in the page's language. If it cannot, the player is told. */
export function checkVoice(): boolean {
  if (localVoice()) return true;
  toast(t`This device has no voice for this language, so it cannot read aloud.`);
  return false;
}

/** Call this from a tap or key handler, so that switching on also unlocks speech. */
export function setReadingAloud(on: boolean): void {
  if (on && !checkVoice()) return;
  saveStored("race.readAloud", on);
  useReadingAloud.setState(on, true);
  if (on) speak();
  else globalThis.speechSynthesis?.cancel();
}
