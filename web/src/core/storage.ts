// A browser may refuse storage, or have it full. The page then remembers for as long as it is open.
const fallback = new Map<string, string>();

export function recall<T>(key: string, otherwise: T): T {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(`playfield.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Returns whether the value will outlast the page. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`playfield.${key}`, JSON.stringify(value));
    fallback.delete(key);
    return true;
  } catch {
    fallback.set(key, JSON.stringify(value));
    return false;
  }
}
