/** Speaks with a voice on the device itself: others would send the text to a service. */
import { t } from "@lingui/core/macro";
import { create } from "zustand";
// The home page loads this, so it takes from the shell only what it needs.
import { language } from "../../../shell/language/active";
import { recall, remember } from "../../../shell/memory";
import { toast } from "../../../shell/ui/toasts";

export const useReadingAloud = create<boolean>(() => recall("race.readAloud", false));

/** What the screen has to say now. It is kept, so that a tap can say it if the browser would not. */
let script = "";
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

/** Says the script. Without one it says nothing, which is enough to unlock speech in a tap. */
function speak(): void {
  const voice = localVoice();
  const utterance = new SpeechSynthesisUtterance(voice ? script : "");
  if (voice) Object.assign(utterance, { voice, lang: tagOf(voice) });
  utterance.onstart = () => {
    unlocked = true;
  };
  speechSynthesis.speak(utterance);
}

function unlock(): void {
  if (unlocked || !useReadingAloud.getState() || !globalThis.speechSynthesis) return;
  if (!script || !speechSynthesis.speaking) speak();
}

/**
 * From now on a tap or a key anywhere lets questions be read aloud later, with no tap of their own.
 */
export function unlockSpeechOnFirstTap(): void {
  for (const type of ["touchend", "click", "keydown"]) {
    addEventListener(type, unlock, { capture: true, passive: true });
  }
}

/** Replaces whatever is being said. An empty text only stops it. */
export function say(words: string): void {
  const reading = useReadingAloud.getState() && localVoice();
  if (reading && script) speechSynthesis.cancel();
  script = words;
  if (reading && script) speak();
}

/** Whether the device can read in the page's language. If it cannot, the player is told. */
export function checkVoice(): boolean {
  if (localVoice()) return true;
  toast(t`This device has no voice for this language, so it cannot read aloud.`);
  return false;
}

/** To be called from a tap or a key, so that switching on also unlocks speech. */
export function setReadingAloud(on: boolean): void {
  if (on && !checkVoice()) return;
  remember("race.readAloud", on);
  useReadingAloud.setState(on, true);
  if (on) speak();
  else globalThis.speechSynthesis?.cancel();
}
