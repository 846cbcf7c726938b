/**
 * Asks now, and again `pauseMs` after each reply, until the function that it returns is called.
 * `ask` gives null to sit a turn out. A reply that comes after the stop is dropped.
 */
export function poll<T>(
  pauseMs: number,
  ask: () => Promise<T> | null,
  take: (reply: T) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  async function turn() {
    const asking = ask();
    if (asking) {
      const reply = await asking;
      if (stopped) return;
      take(reply);
    }
    timer = setTimeout(turn, pauseMs);
  }
  void turn();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
