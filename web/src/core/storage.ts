interface Shelf {
  /** Gives `otherwise` for a value that is missing, or is of another kind than it. */
  recall<T>(key: string, otherwise: T): T;
  /** Returns whether the value will outlast the page. */
  remember(key: string, value: unknown): boolean;
  forget(key: string): void;
}

const kindOf = (value: unknown): string => (Array.isArray(value) ? "array" : typeof value);

// A browser may refuse storage, or have it full. The page then remembers for as long as it is open.
function shelf(area: "localStorage" | "sessionStorage"): Shelf {
  const fallback = new Map<string, string>();
  return {
    recall<T>(key: string, otherwise: T): T {
      try {
        const value = JSON.parse(fallback.get(key) ?? globalThis[area].getItem(`playfield.${key}`) ?? "null");
        return value !== null && kindOf(value) === kindOf(otherwise ?? value) ? value : otherwise;
      } catch {
        return otherwise;
      }
    },
    remember(key: string, value: unknown): boolean {
      try {
        globalThis[area].setItem(`playfield.${key}`, JSON.stringify(value));
        fallback.delete(key);
        return true;
      } catch {
        fallback.set(key, JSON.stringify(value));
        return false;
      }
    },
    forget(key: string): void {
      fallback.delete(key);
      try {
        globalThis[area].removeItem(`playfield.${key}`);
      } catch {
        // Storage that is refused has nothing to forget.
      }
    },
  };
}

export const { recall, remember, forget } = shelf("localStorage");

/** What each tab has for itself, across reloads. */
export const { recall: recallInTab, remember: rememberInTab } = shelf("sessionStorage");
