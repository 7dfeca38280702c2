import "./layout.css";
import "./panels.css";
import "./sheet.css";
import "./swatches.css";
import "./dialogs.css";
import { addressOf, currentPage } from "../core/address";
import { button } from "../core/buttons";
import { html } from "../core/dom";
import { t } from "../core/text";
import { latinOf } from "../games/keyboard";
import { titledFrame } from "../pages/frame";
import { CheckPanel } from "./check-panel";
import { Draft } from "./draft";
import { Grid } from "./grid";
import { latestPitch, openLibrary } from "./library";
import { ShapePanel } from "./shape-panel";
import { ownPitches } from "./shelf";
import { openTextDialog } from "./text-dialog";
import { Tools } from "./tools";

const MAX_NAME_LENGTH = 40;

export function pitchPage(signal: AbortSignal): HTMLElement {
  const liveRegion = html("p", { class: "unseen", "aria-live": "polite" });
  const announce = (text: string): void => liveRegion.replaceChildren(text);
  const asked = new URLSearchParams(currentPage().query).get("open");
  // A reload must open the pitch that was last edited, which may be another by then.
  if (asked) history.replaceState(history.state, "", addressOf("/pitch"));
  const draft: Draft = new Draft(ownPitches().find(({ id }) => id === asked) ?? latestPitch(), () => {
    checkPanel.scheduleCheck();
    draw();
  });
  const tools = new Tools(draft, () => draw(), announce);
  const grid = new Grid(draft, tools);
  const shapePanel = new ShapePanel(draft, tools.mirrors, announce);
  const checkPanel = new CheckPanel(
    draft,
    () => draw(),
    (cell) => grid.moveTo(cell),
  );

  const name: HTMLInputElement = html("input", {
    type: "text",
    name: "pitch-name",
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "off",
    dir: "auto",
    oninput: () => draft.rename(name.value),
  });
  const undoOrRedo = (way: "undo" | "redo"): void => {
    if (way === "undo" ? draft.canUndo : draft.canRedo) announce(t("pitch.done", { action: t(`pitch.${way}`) }));
    draft[way]();
  };
  const [undo, redo] = (["undo", "redo"] as const).map((way) =>
    button({ action: way, label: t(`pitch.${way}`), icon: "undo", look: "round" }, () => undoOrRedo(way)),
  );

  const fileCard = html(
    "section",
    { class: "card file-card" },
    html("label", {}, html("strong", {}, t("pitch.name")), name),
    html(
      "div",
      { class: "buttons" },
      button({ action: "library", label: t("pitch.open"), icon: "menu" }, () => openLibrary(draft)),
      button({ action: "transfer", label: t("pitch.text"), icon: "download" }, () => openTextDialog(draft)),
    ),
  );
  const keys = html("p", { class: "hint keys", id: "pitch-keys" }, t("pitch.keys"));

  function draw(): void {
    if (tools.from && !draft.sketch.kindAt(tools.from)) tools.from = undefined;
    if (name.value !== draft.pitch.name) name.value = draft.pitch.name;
    undo?.setAttribute("aria-disabled", String(!draft.canUndo));
    redo?.setAttribute("aria-disabled", String(!draft.canRedo));
    grid.draw(checkPanel.faultCells);
    shapePanel.draw();
  }

  function shortcut(event: KeyboardEvent): void {
    const typing = event.target === name || document.querySelector("dialog[open]");
    const letter = latinOf(event);
    // Windows reports AltGr as Ctrl and Alt, and AltGr+Z is a Polish letter.
    if (typing || !(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(letter)) return;
    event.preventDefault();
    undoOrRedo(event.shiftKey || letter === "y" ? "redo" : "undo");
  }

  addEventListener("keydown", shortcut, { signal });
  checkPanel.scheduleCheck();
  draw();
  return titledFrame(
    "pitch-editor",
    t("pitch.title"),
    html("div", { class: "toolbox" }, tools.element, html("div", { class: "under" }, tools.hint, undo, redo)),
    grid.element,
    html("div", { class: "aside" }, checkPanel.element, fileCard, keys),
    shapePanel.element,
    liveRegion,
  );
}
