// The worker thread that owns the database. A failed commit ends the process, unacknowledged.

import { DatabaseSync } from "node:sqlite";
import { parentPort, workerData } from "node:worker_threads";
import type { Row } from "./group_commit.mts";

const database = new DatabaseSync(workerData);
// With no index, a commit appends to as few pages as it can.
database.exec(`
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  CREATE TABLE answers (room, player, key, at_ms, question, value, next_target, next_number);
`);
const begin = database.prepare("BEGIN");
const insert = database.prepare("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
const commit = database.prepare("COMMIT");

parentPort?.on("message", (rows: Row[]) => {
  begin.run();
  for (const row of rows) insert.run(...row);
  commit.run();
  parentPort?.postMessage(null);
});
