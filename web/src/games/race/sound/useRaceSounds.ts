import { useEffect } from "react";
import { readNews } from "../news";
import { useSession } from "../session";
import { play, wakeAudio } from "./sounds";

/** Plays what happens in a live race. The child's own answers sound where they are given. */
export function useRaceSounds(): void {
  const session = useSession();
  useEffect(() => {
    addEventListener("pointerup", wakeAudio);
    return () => removeEventListener("pointerup", wakeAudio);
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
