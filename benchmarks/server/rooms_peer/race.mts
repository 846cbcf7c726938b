// The rules of the peer's sprint race, and what all forms of its room share.

import { type Client, Room } from "@colyseus/core";
import { type SchemaType, schema } from "@colyseus/schema";

const PATCH_MS = 200;
const HALF_LIFE_S = 3;
const TRACK_PER_POINT_S = 0.0005;

const Racer = schema({
  name: "string",
  position: "float32",
  momentum: "float32",
  since: "float32",
  score: "uint16",
  streak: "uint16",
  questionId: "uint16",
  number: "uint8",
  target: "uint8",
});
export type Racer = SchemaType<typeof Racer>;
const Race = schema({ racers: { map: Racer } });

export type Answer = { id: number; value: number };
export type Verdict = { correct: boolean; answer: number } | { refused: true };
type Question = { target: number; number: number };
export type Judged = { correct: boolean; answer: number; next: Question };

function newQuestion(): Question {
  const target = Math.random() < 0.5 ? 5 : 10;
  return { target, number: 1 + Math.floor(Math.random() * (target - 1)) };
}

/** Works out an answer's result and the next question, without changing the racer. */
export function judge(racer: Racer, value: number): Judged {
  const answer = racer.target - racer.number;
  return { correct: value === answer, answer, next: newQuestion() };
}

export function apply(racer: Racer, { correct, answer, next }: Judged): Verdict {
  racer.momentum = Math.max(0, Math.min(100, racer.momentum + (correct ? 15 : -10)));
  racer.streak = correct ? racer.streak + 1 : 0;
  racer.score += correct ? 10 : 0;
  racer.questionId += 1;
  racer.target = next.target;
  racer.number = next.number;
  return { correct, answer };
}

export function coast(racer: Racer, seconds: number): void {
  const left = 0.5 ** (seconds / HALF_LIFE_S);
  const reach = (racer.momentum * TRACK_PER_POINT_S * HALF_LIFE_S) / Math.LN2;
  racer.position = (racer.position + reach * (1 - left)) % 1;
  racer.momentum *= left;
}

export class StandardRoom extends Room<SchemaType<typeof Race>> {
  maxClients = 4;
  patchRate = PATCH_MS;
  state = new Race();

  onCreate(): void {
    this.onMessage("answer", (client: Client, answer: Answer) => this.onAnswer(client, answer));
    this.moveTrains();
  }

  onJoin(client: Client, { name }: { name: string }): void {
    const start = { position: 0, momentum: 48, since: 0, score: 0, streak: 0, questionId: 1 };
    this.state.racers.set(client.sessionId, new Racer({ name, ...start, ...newQuestion() }));
  }

  moveTrains(): void {
    this.setSimulationInterval((passedMs: number) => {
      for (const racer of this.state.racers.values()) coast(racer, passedMs / 1000);
    }, PATCH_MS);
  }

  onAnswer(client: Client, { id, value }: Answer): void {
    const racer = this.state.racers.get(client.sessionId);
    const open = racer && id === racer.questionId;
    client.send("verdict", open ? apply(racer, judge(racer, value)) : { refused: true });
  }
}

export class TunedRoom extends StandardRoom {
  moveTrains(): void {}

  onAnswer(client: Client, answer: Answer): void {
    const racer = this.state.racers.get(client.sessionId);
    if (racer) {
      const now = this.clock.elapsedTime / 1000;
      coast(racer, now - racer.since);
      racer.since = now;
    }
    super.onAnswer(client, answer);
  }
}
