export const FACES = [1, 2, 3, 4, 5, 6];

/** For lessons and free play. A match's rolls are the server's. */
export function throwDie(): number {
  return 1 + Math.floor(Math.random() * FACES.length);
}
