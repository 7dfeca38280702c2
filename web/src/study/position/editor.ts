import { wordsFor } from "../../api/client";
import { retryWithNotice } from "../../api/retry-notice";
import { openSpot } from "../../api/study";
import type { Checked, Spot } from "../../api/types";
import { addressOf } from "../../core/address";
import { button } from "../../core/buttons";
import { html } from "../../core/dom";
import { navigate } from "../../core/navigation";
import { t } from "../../core/text";
import { workInHand } from "../../core/work-in-hand";
import { books } from "../../games/books";
import type { Edited, Game } from "../../games/contract";
import { fitPage, Stage } from "../../match/stage";
import { Layout, toFront } from "../layout";
import { openingOf, positionPath } from "./link";

export function editorPage(game: Game, start: Spot, signal: AbortSignal): HTMLElement {
  const work = workInHand<Edited>(signal);
  const begun = work.recall();
  const fault = html("p", { class: "fault", role: "alert", hidden: true });
  let latest: Promise<Checked<{ spot: Spot }>> = Promise.resolve({ spot: start });

  const check = async (edited: Edited): Promise<void> => {
    work.keep(edited);
    fitPage(layout.element, editor.element);
    const asked = retryWithNotice(() => openSpot(openingOf({ game: game.name, score: {}, ...edited })), signal);
    const checking = asked.catch((error) => ({ fault: wordsFor(error) }));
    latest = checking;
    const checked = await latest;
    if (latest !== checking) return;
    fault.textContent = checked.fault ?? "";
    fault.hidden = checked.fault === undefined;
    done.disabled = !fault.hidden;
  };
  const done = button({ action: "done", label: t("position.done"), icon: "check", look: "primary" }, async () => {
    const checked = await latest;
    if (checked.fault !== undefined) return;
    // Going back must bring this position to the editor, not the one that it began with.
    history.replaceState(null, "", addressOf(positionPath(checked.spot, true)));
    navigate(positionPath(checked.spot));
  });

  const editor = books[game.name].createEditor({ ...start, ...begun }, (edited) => void check(edited));
  const stage = new Stage(game.name);
  const layout = new Layout("editor", { title: t("position.editing"), back: toFront() }, stage.element);
  stage.setBoard(editor.element);
  stage.element.append(fault);
  fitPage(layout.element, editor.element);
  layout.panel.append(html("section", { class: "card editor-controls" }, editor.controls), done);
  if (begun) void check(begun);
  return layout.element;
}
