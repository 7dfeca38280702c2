import { retryWithNotice } from "../../api/retry-notice";
import { openSpot } from "../../api/study";
import type { Spot } from "../../api/types";
import { currentPage } from "../../core/address";
import { html } from "../../core/dom";
import { t } from "../../core/text";
import type { Game } from "../../games/contract";
import { messagePage } from "../../pages/frame";
import { Desk } from "../desk";
import { toFront } from "../layout";
import { Scoreline } from "../scoreline";
import { editorPage } from "./editor";
import { FreePlay } from "./free-play";
import { readLink } from "./link";
import { onwardButtons } from "./onward";

export async function positionPage(game: Game, signal: AbortSignal): Promise<HTMLElement> {
  const { opening, roll, editing, side } = readLink(game.name, currentPage().query);
  const opened = await retryWithNotice(() => openSpot(opening), signal);
  if (opened.fault !== undefined) return messagePage(t("position.badLink", { fault: opened.fault }));
  return editing ? editorPage(game, opened.spot, signal) : freePlayPage({ ...opened.spot, roll }, side, signal);
}

function freePlayPage(start: Spot, side: string | undefined, signal: AbortSignal): HTMLElement {
  const scoreline = new Scoreline();
  const heading = { title: t("position.title"), detail: scoreline.element, back: toFront() };
  const own = start.seats.find((each) => each === side);
  const [bottom, seat] = [own ?? start.seats[0] ?? "", own ?? start.turn];
  const desk = new Desk("free-play", heading, start, bottom, signal);
  const { buttons } = new FreePlay(desk, start, (spot) => scoreline.draw(spot));
  desk.layout.panel.append(
    html(
      "div",
      { class: "toolbar" },
      ...buttons,
      ...onwardButtons(
        () => desk.spot,
        () => ({ seat }),
      ),
    ),
  );
  return desk.layout.element;
}
