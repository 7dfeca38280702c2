import "./layout.css";
import "./panels.css";
import "./sheet.css";
import "./swatches.css";
import "./dialogs.css";
import { button } from "../core/buttons";
import { html } from "../core/dom";
import { t } from "../core/text";
import { latinOf } from "../games/keyboard";
import { titledFrame } from "../pages/frame";
import { Draft } from "./draft";
import { Grid } from "./grid";
import { latestPitch, openLibrary } from "./library";
import { Shaping } from "./shaping";
import { Tools } from "./tools";
import { openTransfer } from "./transfer";
import { Verdict } from "./verdict";

const LONGEST_NAME = 40;

export function pitchPage(signal: AbortSignal): HTMLElement {
  const spoken = html("p", { class: "unseen", "aria-live": "polite" });
  const announce = (text: string): void => spoken.replaceChildren(text);
  const draft: Draft = new Draft(latestPitch(), () => {
    verdict.outdate();
    draw();
  });
  const tools = new Tools(draft, () => draw(), announce);
  const grid = new Grid(draft, tools);
  const shaping = new Shaping(draft, tools.mirrors, announce);
  const verdict = new Verdict(
    draft,
    () => draw(),
    (cell) => grid.moveTo(cell),
  );

  const name: HTMLInputElement = html("input", {
    type: "text",
    name: "pitch-name",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    dir: "auto",
    oninput: () => draft.rename(name.value),
  });
  const travel = (way: "undo" | "redo"): void => {
    if (way === "undo" ? draft.canUndo : draft.canRedo) announce(t("pitch.done", { action: t(`pitch.${way}`) }));
    draft[way]();
  };
  const [undo, redo] = (["undo", "redo"] as const).map((way) =>
    button({ action: way, label: t(`pitch.${way}`), icon: "undo", look: "round" }, () => travel(way)),
  );

  const keeping = html(
    "section",
    { class: "card keeping" },
    html("label", {}, html("strong", {}, t("pitch.name")), name),
    html(
      "div",
      { class: "buttons" },
      button({ action: "library", label: t("pitch.open"), icon: "menu" }, () => openLibrary(draft)),
      button({ action: "transfer", label: t("pitch.text"), icon: "download" }, () => openTransfer(draft)),
    ),
  );
  const keys = html("p", { class: "hint keys", id: "pitch-keys" }, t("pitch.keys"));

  function draw(): void {
    if (tools.from && !draft.sketch.kindAt(tools.from)) tools.from = undefined;
    if (name.value !== draft.pitch.name) name.value = draft.pitch.name;
    undo?.setAttribute("aria-disabled", String(!draft.canUndo));
    redo?.setAttribute("aria-disabled", String(!draft.canRedo));
    grid.draw(verdict.places);
    shaping.draw();
  }

  function shortcut(event: KeyboardEvent): void {
    const typing = event.target === name || document.querySelector("dialog[open]");
    const letter = latinOf(event);
    // Windows reports AltGr as Ctrl and Alt, and AltGr+Z is a Polish letter.
    if (typing || !(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(letter)) return;
    event.preventDefault();
    travel(event.shiftKey || letter === "y" ? "redo" : "undo");
  }

  addEventListener("keydown", shortcut, { signal });
  verdict.outdate();
  draw();
  return titledFrame(
    "pitch-editor",
    t("pitch.title"),
    html("div", { class: "toolbox" }, tools.element, html("div", { class: "under" }, tools.hint, undo, redo)),
    grid.element,
    html("div", { class: "aside" }, verdict.element, keeping, keys),
    shaping.element,
    spoken,
  );
}
