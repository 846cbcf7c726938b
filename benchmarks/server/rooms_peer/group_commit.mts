// Gathers all rooms' answers, and has a worker thread commit them one group at a time.

import { Worker } from "node:worker_threads";

/** Enough to play the race again, and to rebuild the verdicts that are kept by key. */
export type Row = [
  room: string,
  player: string,
  key: string,
  atMs: number,
  question: number,
  value: number,
  nextTarget: number,
  nextNumber: number,
];

export class GroupCommit {
  readonly #writer: Worker;
  readonly #paceMs: number;
  #rows: Row[] = [];
  #callbacks: (() => void)[] = [];
  #committing: (() => void)[] = [];
  #busy = false;
  #lastBegan = 0;

  /** Commits begin at least `paceMs` apart. With 0 they run back to back. */
  constructor(database: string, paceMs: number) {
    this.#writer = new Worker(new URL("./writer.mts", import.meta.url), { workerData: database });
    this.#writer.on("message", () => this.#onCommitted());
    this.#paceMs = paceMs;
  }

  save(row: Row, onSaved: () => void): void {
    this.#rows.push(row);
    this.#callbacks.push(onSaved);
    this.#schedule();
  }

  #schedule(): void {
    if (this.#busy || this.#rows.length === 0) return;
    this.#busy = true;
    const waitMs = this.#lastBegan + this.#paceMs - performance.now();
    if (waitMs > 0) setTimeout(() => this.#commit(), waitMs);
    else setImmediate(() => this.#commit());
  }

  #commit(): void {
    this.#lastBegan = performance.now();
    this.#writer.postMessage(this.#rows);
    this.#rows = [];
    this.#committing = this.#callbacks;
    this.#callbacks = [];
  }

  #onCommitted(): void {
    for (const onSaved of this.#committing) onSaved();
    this.#busy = false;
    this.#schedule();
  }
}
