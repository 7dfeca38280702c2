import { readNext } from "../access/aloud";
import { t } from "../core/text";
import { standingToast } from "../core/toasts";
import { wordsFor } from "./client";
import { Refused } from "./refused";
import { retry } from "./retry";

/** As `retry`, and says why the answer is late for as long as it is. */
export async function retryWithNotice<Reply>(
  attempt: () => Promise<Reply>,
  signal: AbortSignal,
  unreachable = t("error.reconnecting"),
): Promise<Reply> {
  let notice: HTMLElement | undefined;
  const withdraw = (): void => notice?.remove();
  const tell = (error: unknown): never => {
    const refused = error instanceof Refused;
    if (!signal.aborted && !notice && (!refused || error.problem.retry_after)) {
      const text = refused ? wordsFor(error) : unreachable;
      notice = standingToast(text);
      readNext(text);
    }
    throw error;
  };
  signal.addEventListener("abort", withdraw);
  try {
    return await retry(() => attempt().catch(tell), signal);
  } finally {
    withdraw();
    signal.removeEventListener("abort", withdraw);
  }
}
