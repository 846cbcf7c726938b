/** An event emitter. A listener that throws stops neither the other listeners nor the caller. */
export function emitter<T>() {
  const all = new Set<(value: T) => void>();
  return {
    add(listener: (value: T) => void): () => void {
      all.add(listener);
      return () => all.delete(listener);
    },
    emit(value: T): void {
      for (const listener of [...all]) {
        try {
          listener(value);
        } catch (error) {
          console.error(error);
        }
      }
    },
  };
}
