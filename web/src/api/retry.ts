import { sleep } from "../core/sleep";
import { Refused } from "./refused";

const LONGEST_WAIT_MS = 4000;

/**
 * Repeats a request until the server answers it, also after the refusals that `passes` names.
 * Once the signal has aborted, it never settles.
 */
export async function retry<Reply>(
  attempt: () => Promise<Reply>,
  signal: AbortSignal,
  passes?: (refusal: Refused) => boolean,
): Promise<Reply> {
  for (let wait = 250; !signal.aborted; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    try {
      const reply = await attempt();
      if (!signal.aborted) return reply;
    } catch (error) {
      if (error instanceof Refused && !error.problem.retry_after && !passes?.(error) && !signal.aborted) throw error;
      await sleep(wait);
    }
  }
  return new Promise(() => {});
}
