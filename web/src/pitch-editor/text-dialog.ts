import { wordsFor } from "../api/client";
import { checkPitch } from "../api/study";
import { button } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { fill, html } from "../core/dom";
import { saveFile, textOf } from "../core/files";
import { t } from "../core/text";
import { type Fault, faultText } from "./check";
import type { Draft } from "./draft";
import { drawingOf, newPitch, savePitch } from "./shelf";

/** The server's limit on a drawing. */
const MAX_BYTES = 64 << 10;
const TOO_LONG: Fault = { code: "text-too-long" };

/** Selects the character of a fault. */
function selectFault(area: HTMLTextAreaElement, { row = 1, column = 1 }: Fault): void {
  const lines = area.value.split("\n");
  const before = [...lines.slice(0, row - 1), [...(lines[row - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
  area.focus();
  area.setSelectionRange(before.length, before.length + 1);
  area.scrollTop = (area.scrollHeight * (row - 1)) / lines.length - area.clientHeight / 2;
}

/** Shows the draft as text, and imports another. Faults that leave no grid to edit are fixed here, in the text. */
export function openTextDialog(draft: Draft): void {
  const area = html("textarea", { name: "drawing", wrap: "off", spellcheck: "false", autocapitalize: "off", rows: 14 });
  area.value = drawingOf(draft.pitch);
  const problems = html("ul");
  const showFaults = (faults: Fault[]): void => {
    const item = (fault: Fault): HTMLElement => {
      const text = faultText(fault, fault.row ? { row: fault.row, column: fault.column ?? 1 } : undefined);
      const go = { type: "button", class: "fault", "data-fault": fault.code, onclick: () => selectFault(area, fault) };
      return html("li", {}, html("button", go, text));
    };
    fill(problems, ...faults.map(item));
    if (faults[0]?.row) selectFault(area, faults[0]);
  };
  const importText = async (): Promise<void> => {
    if (new Blob([JSON.stringify({ drawing: area.value, play: false })]).size > MAX_BYTES)
      return showFaults([TOO_LONG]);
    try {
      const { drawing, faults } = await checkPitch(area.value);
      if (!drawing) return showFaults(faults);
      const name = /^name: (.*)/.exec(drawing)?.[1];
      const pitch = newPitch(drawing, name === "custom" ? undefined : name);
      savePitch(pitch);
      draft.open(pitch);
      dialog.close();
    } catch (error) {
      fill(problems, html("li", { class: "fault" }, wordsFor(error)));
    }
  };
  const read = async (): Promise<void> => {
    const file = picker.files?.[0];
    if (!file) return;
    const text = file.size <= MAX_BYTES ? await textOf(file) : undefined;
    picker.value = "";
    if (text === undefined) return showFaults([TOO_LONG]);
    area.value = text;
    await importText();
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
        saveFile(`${draft.pitch.name}.pitch`, area.value),
      ),
      button({ action: "import", label: t("pitch.text.use"), icon: "check", look: "primary" }, importText),
    ),
  );
  dialog.classList.add("pitch-transfer");
}
