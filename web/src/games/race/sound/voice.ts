/** Reads questions aloud, with a voice on the device: others would send the text to a service. */
import { useEffect } from "react";
import { create } from "zustand";
import { recall, remember, toast } from "../../../shell";
import type { Shown } from "../question/useAnswering";

export const useReadingAloud = create<boolean>(() => recall("race.readAloud", false));

function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices().filter((each) => each.localService) ?? [];
  const english = voices.filter((voice) => voice.lang.startsWith("en"));
  return english.find((voice) => voice.default) ?? english[0];
}

// Some browsers load their voices only once they have been asked for.
localVoice();

export function setReadingAloud(on: boolean): void {
  if (on && !localVoice()) {
    toast("This device has no English voice to read with.");
    return;
  }
  remember("race.readAloud", on);
  useReadingAloud.setState(on, true);
}

function wordsFor({ number, target, verdict }: Shown): string {
  if (verdict === "right") return "";
  return verdict === "open"
    ? `${number} and what make ${target}?`
    : `${number} and ${target - number} make ${target}.`;
}

export function useReadAloud(shown: Shown | null): void {
  const words = useReadingAloud() && shown ? wordsFor(shown) : "";
  useEffect(() => {
    const voice = words && localVoice();
    if (!voice) return;
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice }));
    return () => speechSynthesis.cancel();
  }, [words]);
}
