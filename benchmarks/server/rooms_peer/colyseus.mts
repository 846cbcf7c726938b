// The peer: a sprint race as a Colyseus room, written the way its documentation shows. It judges
// answers and moves trains, and leaves out Fogline's passengers, adaptive questions and log.
//
//   node colyseus.mts PORT standard|tuned
//   node colyseus.mts PORT saving DATABASE MILLISECONDS_BETWEEN_COMMITS
//
// Standard moves the trains in a simulation step, run only as often as patches are sent. Tuned has
// no step: it sends a train's motion when an answer changes it, for the client to extrapolate.
// Saving is standard plus Fogline's guarantee: an answer is on disk before it is acknowledged.

import { Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { GroupCommit } from "./group_commit.mts";
import { StandardRoom, TunedRoom } from "./race.mts";
import { savingRoom } from "./saving.mts";

const [port, form, database, paceMs] = process.argv.slice(2);
const server = new Server({ transport: new WebSocketTransport(), greet: false });
if (form === "saving") server.define("race", savingRoom(new GroupCommit(database, Number(paceMs))));
else server.define("race", form === "tuned" ? TunedRoom : StandardRoom);
await server.listen(Number(port), "127.0.0.1");
