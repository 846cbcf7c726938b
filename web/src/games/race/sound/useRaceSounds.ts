import { useEffect } from "react";
import { readNews } from "../hud/news";
import { useSession } from "../session";
import { play, resumeAudio } from "./sounds";

/**
 * Plays the sounds of a live race's events. `useAnswering` plays those of the child's own answers.
 */
export function useRaceSounds(): void {
  const session = useSession();
  useEffect(() => {
    // The keypad acts on `pointerdown`, which is too early in a tap for iOS to allow sound.
    const listening = new AbortController();
    for (const type of ["touchend", "click"]) addEventListener(type, resumeAudio, listening);
    return () => listening.abort();
  }, []);
  useEffect(() => {
    if (session.kind !== "live") return;
    return session.store.subscribe(({ view, seat }, { view: before }) => {
      if (view.course.style === "calm") {
        if (view.phase === "finished" && before.phase !== "finished") play("garden");
        return;
      }
      if (view.phase !== before.phase) {
        play(view.phase === "finished" ? "finish" : view.route ? "whistle" : "go");
      }
      if (view.correction?.given === null && !before.correction) play("wrong");
      if (view.feed === before.feed) return;
      const heardUntil = before.feed.map(readNews).at(-1)?.at ?? 0;
      for (const news of view.feed.map(readNews).filter(({ at }) => at > heardUntil)) {
        if (news.kind === "route") play("whistle");
        else if (news.kind === "goal") play("streak");
        else if (news.seat !== seat) continue;
        else if (news.kind === "pickup") play("pickup");
        else if (news.kind === "delivery" || news.kind === "lap") play("delivery");
      }
    });
  }, [session]);
}
