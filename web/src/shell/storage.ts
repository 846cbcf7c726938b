/** JSON values in localStorage. If that is blocked or full, they last until the page closes. */

const PREFIX = "fogline.v1.";
const unsaved = new Map<string, string>();

/** The stored value, or `fallback` if none of the same type is stored. */
export function loadStored<T>(key: string, fallback: T): T {
  try {
    const text = unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    const value: unknown = JSON.parse(text ?? "null");
    const alike =
      typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
    return value !== null && (alike || fallback === null) ? (value as T) : fallback;
  } catch {
    return fallback;
  }
}

export function saveStored(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}
