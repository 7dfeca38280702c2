// Seeded changes to real data, for tests of what reads it.

const ODDITIES = [null, true, 0, -1, 0.5, 1e300, "", "__proto__", "a/b\n", "{", "null", "[1]", [], [null], [[]], {}];

/** Returns a function that draws a number below its argument. */
export function lotFrom(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

type Place = [parent: Record<string, unknown>, key: string];

function placesIn(value: unknown): Place[] {
  if (typeof value !== "object" || !value) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[value, key] as Place, ...placesIn(inner)]);
}

/** Gives a copy with one value removed or replaced. It reaches into JSON that is held as text, as an item's body is. */
export function garbled<T>(sound: T, lot: (below: number) => number): T {
  const root = { value: structuredClone(sound) };
  const places = placesIn(root);
  const [parent, key] = places[lot(places.length)];
  const old = parent[key];
  if (typeof old === "string" && old.startsWith("{") && lot(4) > 0)
    parent[key] = JSON.stringify(garbled(JSON.parse(old), lot));
  else parent[key] = ODDITIES[lot(ODDITIES.length + 1)];
  return JSON.parse(JSON.stringify(root)).value ?? null;
}
