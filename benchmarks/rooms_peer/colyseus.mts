// The peer: a sprint race as a Colyseus room, written the way its documentation shows. It judges
// answers and moves trains, and leaves out Fogline's passengers, adaptive questions, log and saving.
//
//   node colyseus.mts PORT standard|tuned
//
// Standard moves the trains in a simulation step, run only as often as patches are sent. Tuned has
// no step: it sends a train's motion when an answer changes it, for the client to extrapolate.

import { type Client, Room, Server } from "@colyseus/core";
import { type SchemaType, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const PATCH_MS = 200;
const HALF_LIFE_S = 3;
const TRACK_PER_POINT_S = 0.0005;
const tuned = process.argv[3] === "tuned";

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
type Racer = SchemaType<typeof Racer>;
const Race = schema({ racers: { map: Racer } });

function ask(racer: Racer): void {
  racer.questionId += 1;
  racer.target = Math.random() < 0.5 ? 5 : 10;
  racer.number = 1 + Math.floor(Math.random() * (racer.target - 1));
}

function coast(racer: Racer, seconds: number): void {
  const left = 0.5 ** (seconds / HALF_LIFE_S);
  const reach = (racer.momentum * TRACK_PER_POINT_S * HALF_LIFE_S) / Math.LN2;
  racer.position = (racer.position + reach * (1 - left)) % 1;
  racer.momentum *= left;
}

class RaceRoom extends Room<SchemaType<typeof Race>> {
  maxClients = 4;
  patchRate = PATCH_MS;
  state = new Race();

  onCreate(): void {
    this.onMessage("answer", (client: Client, { id, value }: { id: number; value: number }) => {
      const racer = this.state.racers.get(client.sessionId);
      if (!racer || id !== racer.questionId) return client.send("verdict", { refused: true });
      if (tuned) {
        const now = this.clock.elapsedTime / 1000;
        coast(racer, now - racer.since);
        racer.since = now;
      }
      const answer = racer.target - racer.number;
      const correct = value === answer;
      racer.momentum = Math.max(0, Math.min(100, racer.momentum + (correct ? 15 : -10)));
      racer.streak = correct ? racer.streak + 1 : 0;
      racer.score += correct ? 10 : 0;
      ask(racer);
      client.send("verdict", { correct, answer });
    });
    if (!tuned) {
      this.setSimulationInterval((passedMs: number) => {
        for (const racer of this.state.racers.values()) coast(racer, passedMs / 1000);
      }, PATCH_MS);
    }
  }

  onJoin(client: Client, { name }: { name: string }): void {
    const start = { position: 0, momentum: 48, since: 0, score: 0, streak: 0, questionId: 0 };
    const racer = new Racer({ name, ...start });
    ask(racer);
    this.state.racers.set(client.sessionId, racer);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("race", RaceRoom);
await server.listen(Number(process.argv[2]), "127.0.0.1");
