// Rooms of four players who each answer at a steady rate, against either server.
//
//   node load.mts fogline|saving|standard|tuned PORT ROOMS ANSWER_EVERY_S WARM_UP_S SECONDS
//
// Prints "measuring" once warm, and then what it measured as JSON. Then it stops answering, and
// prints the idempotency keys of all the answers that were acknowledged.

import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "colyseus.js";
import WebSocket from "ws";

type Question = { id: number; value: number };
type Player = { question(): Question | null; answer(question: Question, key: string): void };
type Listener = {
  bytes(count: number): void;
  verdict(correct: boolean): void;
  asked(id?: number): void;
};

const [kind, ...numbers] = process.argv.slice(2);
const [port, rooms, everyS, warmUpS, seconds] = numbers.map(Number);
const origin = `http://127.0.0.1:${port}`;
const ROOMS_AT_ONCE = 50;
const SPRINT = {
  style: "sprint",
  win_condition: "time",
  enable_ai: false,
  timeout_setting: "normal",
};

async function post(path: string, body: object, token = ""): Promise<Record<string, string>> {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const reply = await fetch(origin + path, { method: "POST", headers, body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(await reply.text());
  return (await reply.json()) as Record<string, string>;
}

async function foglineRoom(listeners: Listener[]): Promise<Player[]> {
  const settings = { ...SPRINT, timeout_setting: everyS > 4 ? "preschool" : "normal" };
  const { code, host_token } = await post("/api/rooms", { game: "race", settings });
  const players: Player[] = [];
  for (const listener of listeners) {
    const { token } = await post(`/api/rooms/${code}/join`, { name: `Racer ${players.length}` });
    await post(`/api/rooms/${code}/ready`, {}, token);
    players.push(foglinePlayer(token, listener));
  }
  await post(`/api/rooms/${code}/start`, {}, host_token);
  return players;
}

function foglinePlayer(token: string, listener: Listener): Player {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws?token=${token}`);
  let asked: Record<string, number> | null = null;
  socket.on("message", (data: Buffer) => {
    listener.bytes(data.length);
    const message = JSON.parse(data.toString());
    if (message.type === "result" || message.type === "error") {
      listener.verdict(message.result?.correct === true);
    }
    if (message.type === "view") asked = message.view?.question ?? null;
    for (const [path, value] of message.ops ?? []) {
      if (path[0] === "question") asked = path[1] ? { ...asked, [path[1]]: value } : value;
    }
    listener.asked(asked?.id);
  });
  return {
    question: () => asked && { id: asked.id, value: asked.target - asked.number },
    answer({ id, value }, key) {
      const call = { type: "call", id, tool: "answer", arguments: { question_id: id, value } };
      socket.send(JSON.stringify({ ...call, key }));
    },
  };
}

async function colyseusRoom(listeners: Listener[]): Promise<Player[]> {
  const players: Player[] = [];
  let roomId = "";
  for (const listener of listeners) {
    const [client, options] = [new Client(origin), { name: `Racer ${players.length}` }];
    const room = await (roomId ? client.joinById(roomId, options) : client.create("race", options));
    roomId = room.roomId;
    room.connection.transport.ws.addEventListener("message", (event: MessageEvent) =>
      listener.bytes(event.data.byteLength),
    );
    room.onMessage("verdict", ({ correct }: { correct?: boolean }) => listener.verdict(!!correct));
    room.onStateChange(() => listener.asked(room.state.racers.get(room.sessionId)?.questionId));
    players.push({
      question() {
        const me = room.state?.racers?.get(room.sessionId);
        return me ? { id: me.questionId, value: me.target - me.number } : null;
      },
      // The forms that save nothing have no use for a key, so they do not pay for sending one.
      answer: (question, key) =>
        room.send("answer", kind === "saving" ? { ...question, key } : question),
    });
  }
  return players;
}

let tally = { bytes: 0, wrong: 0, latencies: [] as number[], changes: [] as number[] };
const acknowledged: string[] = [];
let unanswered = 0;
let answering = true;

async function fillRoom(): Promise<void> {
  const sentAt = [0, 0, 0, 0];
  const sentKeys: string[][] = sentAt.map(() => []);
  const stillShown = new Map<number, number>();
  const listeners = sentAt.map((_, seat) => ({
    bytes(size: number) {
      tally.bytes += size;
    },
    verdict(correct: boolean) {
      tally.latencies.push(performance.now() - sentAt[seat]);
      acknowledged.push(sentKeys[seat].shift() ?? "never sent");
      unanswered -= 1;
      tally.wrong += correct ? 0 : 1;
    },
    asked(id?: number) {
      if (stillShown.get(seat) !== id && stillShown.delete(seat)) {
        tally.changes.push(performance.now() - sentAt[seat]);
      }
    },
  }));
  const players = await (kind === "fogline" ? foglineRoom : colyseusRoom)(listeners);
  players.forEach(async (player, seat) => {
    const keyPrefix = crypto.getRandomValues(new Uint32Array(3)).join("-"); // as the browser's
    let calls = 0;
    let answered = -1;
    await sleep(Math.random() * everyS * 1000);
    setInterval(() => {
      const question = player.question();
      if (!answering || !question || question.id === answered) return;
      answered = question.id;
      sentAt[seat] = performance.now();
      stillShown.set(seat, question.id);
      const key = `${keyPrefix}-${++calls}`;
      sentKeys[seat].push(key);
      unanswered += 1;
      player.answer(question, key);
    }, everyS * 1000);
  });
}

for (let made = 0; made < rooms; made += ROOMS_AT_ONCE) {
  await Promise.all(Array.from({ length: Math.min(ROOMS_AT_ONCE, rooms - made) }, fillRoom));
}

await sleep(warmUpS * 1000);
tally = { bytes: 0, wrong: 0, latencies: [], changes: [] };
console.log("measuring");
await sleep(seconds * 1000);
console.log(JSON.stringify(tally));
answering = false;
for (let tries = 0; unanswered > 0 && tries < 100; tries++) await sleep(100);
console.log(JSON.stringify(acknowledged));
await sleep(60_000); // still connected, until the server has been measured
