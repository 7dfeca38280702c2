import { wordsFor } from "../api/client";
import { button } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { fill, html } from "../core/dom";
import { textOf } from "../core/files";
import { t } from "../core/text";
import { check, type Fault, faultText } from "./check";
import type { Draft } from "./draft";
import { drawingOf, freshPitch, keep } from "./shelf";

/** The server's limit on a drawing. */
const MOST_BYTES = 64 << 10;
const TOO_LONG: Fault = { code: "text-too-long" };

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: `${name}.pitch` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Selects the character of a fault. */
function point(area: HTMLTextAreaElement, { row = 1, column = 1 }: Fault): void {
  const lines = area.value.split("\n");
  const before = [...lines.slice(0, row - 1), [...(lines[row - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
  area.focus();
  area.setSelectionRange(before.length, before.length + 1);
  area.scrollTop = (area.scrollHeight * (row - 1)) / lines.length - area.clientHeight / 2;
}

/** Shows the draft as text, and takes another. Faults that leave no grid to edit are mended here, in the text. */
export function openTransfer(draft: Draft): void {
  const area = html("textarea", { name: "drawing", wrap: "off", spellcheck: "false", autocapitalize: "off", rows: 14 });
  area.value = drawingOf(draft.pitch);
  const problems = html("ul");
  const complain = (faults: Fault[]): void => {
    const item = (fault: Fault): HTMLElement => {
      const text = faultText(fault, fault.row ? { row: fault.row, column: fault.column ?? 1 } : undefined);
      const go = { type: "button", class: "fault", "data-fault": fault.code, onclick: () => point(area, fault) };
      return html("li", {}, html("button", go, text));
    };
    fill(problems, ...faults.map(item));
    if (faults[0]?.row) point(area, faults[0]);
  };
  const take = async (): Promise<void> => {
    if (new Blob([JSON.stringify({ drawing: area.value, play: false })]).size > MOST_BYTES) return complain([TOO_LONG]);
    try {
      const { drawing, faults } = await check(area.value);
      if (!drawing) return complain(faults);
      const name = /^name: (.*)/.exec(drawing)?.[1];
      const pitch = freshPitch(drawing, name === "custom" ? undefined : name);
      keep(pitch);
      draft.open(pitch);
      dialog.close();
    } catch (error) {
      fill(problems, html("li", { class: "fault" }, wordsFor(error)));
    }
  };
  const read = async (): Promise<void> => {
    const file = picker.files?.[0];
    if (!file) return;
    const text = file.size <= MOST_BYTES ? await textOf(file) : undefined;
    picker.value = "";
    if (text === undefined) return complain([TOO_LONG]);
    area.value = text;
    await take();
  };
  const picker: HTMLInputElement = html("input", { type: "file", hidden: true, onchange: read });
  const dialog = openDialog(
    t("pitch.text"),
    html("label", {}, t("pitch.text.label"), area),
    html("div", { role: "alert" }, problems),
    html(
      "div",
      { class: "buttons" },
      picker,
      button({ action: "file", label: t("pitch.text.file"), icon: "upload" }, () => picker.click()),
      button({ action: "download", label: t("pitch.text.download"), icon: "download" }, () =>
        download(draft.pitch.name, area.value),
      ),
      button({ action: "import", label: t("pitch.text.use"), icon: "check", look: "primary" }, take),
    ),
  );
  dialog.classList.add("pitch-transfer");
}
