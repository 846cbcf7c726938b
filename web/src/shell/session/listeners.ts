/** Listeners of which one that fails does not stop the others, or the teller. */
export function listeners<T>() {
  const all = new Set<(news: T) => void>();
  return {
    add(listener: (news: T) => void): () => void {
      all.add(listener);
      return () => all.delete(listener);
    },
    tell(news: T): void {
      for (const listener of [...all]) {
        try {
          listener(news);
        } catch (error) {
          console.error(error);
        }
      }
    },
  };
}
