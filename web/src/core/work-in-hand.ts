import { currentPage } from "./address";
import { recallInTab, rememberInTab } from "./storage";

const KEY = "work";

export interface WorkInHand<Work> {
  recall(): Work | undefined;
  keep(work: Work): void;
}

/** Keeps a page's state through a reload or a change of language, until the signal says that the page is left. */
export function workInHand<Work>(signal: AbortSignal): WorkInHand<Work> {
  const { path, query } = currentPage();
  const page = path + query;
  signal.addEventListener("abort", () => rememberInTab(KEY, null));
  return {
    recall: () => recallInTab<Record<string, Work>>(KEY, {})[page],
    keep: (work) => void rememberInTab(KEY, { [page]: work }),
  };
}
