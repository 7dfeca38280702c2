import { findGame } from "../games/index";
import { whenLoaded } from "../pages/loading";
import { historyPage } from "./history/page";
import { lessonPage } from "./learn/lesson";
import { lessonsPage } from "./learn/list";
import { positionPage } from "./position/page";
import { puzzlesPage } from "./puzzles/list";
import { puzzlePage } from "./puzzles/puzzle";
import { matchReviewPage, uploadedReviewPage } from "./review/page";
import { UPLOADED, uploadPage } from "./review/upload";

/** Returns the study page at a path, if there is one. */
export function studyPage(path: string, signal: AbortSignal): HTMLElement | undefined {
  const [, section, name = "", id] = path.split("/");
  const game = findGame(name);
  if (section === "history" && !name) return whenLoaded(historyPage(signal));
  if (section === "review" && !name) return uploadPage(signal);
  if (section === "review")
    return whenLoaded(name === UPLOADED ? uploadedReviewPage(signal) : matchReviewPage(name, signal));
  if (!game) return undefined;
  if (section === "learn") return id ? whenLoaded(lessonPage(game, id, signal)) : lessonsPage(game);
  if (section === "puzzles") return whenLoaded(id ? puzzlePage(game, id, signal) : puzzlesPage(game, signal));
  return section === "study" ? whenLoaded(positionPage(game, signal)) : undefined;
}
