// The standard room with Fogline's durability. An answer is judged, then committed, and only then
// applied to the state and acknowledged, so no patch can show what a crash would undo.

import type { Client } from "@colyseus/core";
import type { GroupCommit } from "./group_commit.mts";
import { type Answer, apply, judge, StandardRoom, type Verdict } from "./race.mts";

const KEYS_KEPT = 256;

type KeyedAnswer = Answer & { key: string };
type Player = {
  /** By idempotency key, oldest first. */
  verdicts: Map<string, Verdict>;
  /** While an answer is being saved: those that came after it, such as its own retry. */
  waiting: KeyedAnswer[] | null;
};

export function savingRoom(commits: GroupCommit): typeof StandardRoom {
  return class extends StandardRoom {
    onJoin(client: Client, options: { name: string }): void {
      super.onJoin(client, options);
      client.userData = { verdicts: new Map(), waiting: null } satisfies Player;
    }

    onAnswer(client: Client, answer: KeyedAnswer): void {
      const { id, value, key } = answer;
      const player: Player = client.userData;
      if (player.waiting) {
        player.waiting.push(answer);
        return;
      }
      const racer = this.state.racers.get(client.sessionId);
      const earlier = player.verdicts.get(key);
      if (earlier || !racer || id !== racer.questionId) {
        client.send("verdict", earlier ?? { refused: true });
        return;
      }
      const judged = judge(racer, value);
      const { target, number } = judged.next;
      const waiting: KeyedAnswer[] = [];
      player.waiting = waiting;
      const at = this.clock.elapsedTime;
      commits.save([this.roomId, client.sessionId, key, at, id, value, target, number], () => {
        const verdict = apply(racer, judged);
        remember(player.verdicts, key, verdict);
        client.send("verdict", verdict);
        player.waiting = null;
        for (const next of waiting) this.onAnswer(client, next);
      });
    }
  };
}

function remember(verdicts: Map<string, Verdict>, key: string, verdict: Verdict): void {
  verdicts.set(key, verdict);
  if (verdicts.size > KEYS_KEPT) verdicts.delete(verdicts.keys().next().value as string);
}
