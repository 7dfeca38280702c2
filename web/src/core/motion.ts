import { type Preferences, preferences } from "./preferences";
import { sleep } from "./sleep";

const stretch: Record<Preferences["speed"], number> = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The share of its usual time that something dull takes. */
const BRISK = 0.4;
let haste = 1;

/** Hurries the waits and tweens of an animation. */
export async function briskly(animate: () => Promise<void>): Promise<void> {
  haste = BRISK;
  try {
    await animate();
  } finally {
    haste = 1;
  }
}

/** Whether things may move across the screen. */
export function inMotion(): boolean {
  return preferences.speed !== "instant" && !reducedMotion.matches && !document.hidden;
}

/** Waits long enough for the eye to follow, at the chosen speed. Reduced motion keeps these waits. */
export async function beat(ms: number): Promise<void> {
  const length = ms * haste * stretch[preferences.speed];
  if (length > 0 && !document.hidden) await sleep(length);
}

/** Calls `draw` on each frame with the progress from 0 to 1, and always last with 1. */
export function tween(ms: number, draw: (progress: number) => void): Promise<void> {
  const length = inMotion() ? ms * haste * stretch[preferences.speed] : 0;
  if (length <= 0) return Promise.resolve(draw(1));
  const start = performance.now();
  let frame = requestAnimationFrame(function step() {
    draw(Math.min(1, (performance.now() - start) / length));
    frame = requestAnimationFrame(step);
  });
  // A timer ends it, since a tab that is hidden meanwhile gets no more frames.
  return sleep(length).then(() => {
    cancelAnimationFrame(frame);
    draw(1);
  });
}

export const easeOut = (progress: number): number => 1 - (1 - progress) ** 2;
export const easeInOut = (progress: number): number => progress * progress * (3 - 2 * progress);
