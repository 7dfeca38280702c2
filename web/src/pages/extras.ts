// The pages and dialogs that a match does not need. They are a script of their own, which load-extras.ts fetches.

import { anyonePage } from "../anyone/page";
import { server } from "../api/server";
import { t } from "../core/text";
import { findGame } from "../games/index";
import { pitchPage } from "../pitch-editor/page";
import { printPage } from "../print/page";
import { latestGame, progressPage } from "../progress/page";
import { historyPage } from "../study/history/page";
import { lessonPage } from "../study/learn/lesson";
import { lessonsPage } from "../study/learn/list";
import { positionPage } from "../study/position/page";
import { puzzlesPage } from "../study/puzzles/list";
import { puzzlePage } from "../study/puzzles/puzzle";
import { matchReviewPage, uploadedReviewPage } from "../study/review/page";
import { uploadPage } from "../study/review/upload";
import { UPLOADED } from "../study/review/uploaded";
import { tournamentRoute } from "../tournament/routes";
import { messagePage } from "./frame";
import { rulesPage } from "./rules";

export { offerLink, offerToJoinAdopted } from "../people/linking";
export { openProfiles } from "../people/switcher";
export { renewSubscriptions } from "../push/subscription";
export { attendMatch } from "../tournament/at-match";
export { tournamentList } from "../tournament/list";
export { openDevice } from "./device-dialog";
export { askPassword } from "./password-dialog";
export { rulesText } from "./rules";

export async function extraPage(path: string, signal: AbortSignal): Promise<HTMLElement> {
  const [, section, name = "", id] = path.split("/");
  const game = findGame(name);
  if (section === "pitch" && !name) return pitchPage(signal);
  if (section === "t" && name) return tournamentRoute(name.toLowerCase(), id, signal);
  if (section === "anyone" && server.open_tables) return anyonePage(signal);
  if (section === "history" && !name) return historyPage(signal);
  if (section === "progress" && (game || !name)) return progressPage(game ?? latestGame(), signal);
  if (section === "review" && !name) return uploadPage(signal);
  if (section === "review") return name === UPLOADED ? uploadedReviewPage(signal) : matchReviewPage(name, signal);
  if (section === "rules" && game) return rulesPage(game);
  if (section === "print" && game) return printPage(game);
  if (section === "learn" && game) return id ? lessonPage(game, id, signal) : lessonsPage(game);
  if (section === "puzzles" && game) return id ? puzzlePage(game, id, signal) : puzzlesPage(game, signal);
  if (section === "study" && game) return positionPage(game, signal);
  return messagePage(t("error.no-such-page"));
}
