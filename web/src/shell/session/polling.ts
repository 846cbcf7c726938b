/**
 * Calls `fetchOnce` now, and again `pauseMs` after each reply, until the returned function is
 * called. `fetchOnce` returns null to skip a request. A reply that arrives after stopping is
 * dropped.
 */
export function poll<T>(
  pauseMs: number,
  fetchOnce: () => Promise<T> | null,
  onReply: (reply: T) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  async function tick() {
    const pending = fetchOnce();
    if (pending) {
      const reply = await pending;
      if (stopped) return;
      onReply(reply);
    }
    timer = setTimeout(tick, pauseMs);
  }
  void tick();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
