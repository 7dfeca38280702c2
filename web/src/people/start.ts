import { hasServer } from "../api/server";
import { sleep } from "../core/sleep";
import { forget, recall, remember } from "../core/storage";
import { games } from "../games/index";
import { writer } from "../pitch-editor/shelf";
import { type OwnPitch, pitchItems } from "../pitch-editor/versions";
import { COURSES, type Done, progressItem } from "../study/progress";
import { restoreFromCookie } from "./cookie";
import { itemsKey, itemsOf } from "./items";
import { latest } from "./merge";
import { switchTo } from "./profiles";
import { chosenToken, currentTokens, hasRoster, roster, tokensOf } from "./roster";
import { syncProfiles } from "./sync";

/** After this long the page is shown, and the cookie's profiles are added when they come. */
const RESTORE_WAIT_MS = 3000;

/** Gives the first profile the progress and pitches that were stored before there were profiles. */
function carryOver(): void {
  const courses = COURSES.flatMap((course) => Object.values(games).map(({ name }) => `${course}.${name}`));
  const progress = courses.flatMap((course) =>
    Object.entries(recall<Record<string, Done>>(course, {})).map(([id, done]) => progressItem(course, id, done)),
  );
  const pitches = recall<OwnPitch[]>("pitches", []).flatMap((pitch, i) => pitchItems(pitch, writer(), Date.now() - i));
  if (progress.length + pitches.length === 0) return;
  const [[token]] = roster();
  if (remember(itemsKey(token), latest(itemsOf(token), progress, pitches)))
    for (const key of [...courses, "pitches"]) forget(key);
}

/** Another tab may take this one's profile off the device. */
function followOtherTabs(): void {
  const [first] = currentTokens();
  addEventListener("storage", () => tokensOf(chosenToken() || first) || switchTo(currentTokens()[0]));
}

/** Calls back once the device knows its profiles, which is at once unless storage has none. */
export function whenProfilesAreKnown(start: () => void): void {
  const begin = (): void => {
    carryOver();
    followOtherTabs();
    start();
  };
  if (hasServer && !hasRoster()) void Promise.race([restore().catch(() => {}), sleep(RESTORE_WAIT_MS)]).then(begin);
  else begin();
}

async function restore(): Promise<void> {
  if (await restoreFromCookie()) await syncProfiles();
}
