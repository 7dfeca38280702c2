import "./upload.css";
import { wordsFor } from "../../api/client";
import { tellCause } from "../../api/faults";
import { readRecord } from "../../api/study";
import { addressOf } from "../../core/address";
import { button, linkButton } from "../../core/buttons";
import { fill, html } from "../../core/dom";
import { textOf } from "../../core/files";
import { icon } from "../../core/icons";
import { navigate } from "../../core/navigation";
import { t } from "../../core/text";
import { toast } from "../../core/toasts";
import { emblemOf, games } from "../../games/index";
import { gameName } from "../../games/names";
import { titledFrame } from "../../pages/frame";
import { keepUploaded, UPLOADED } from "./uploaded";

/** As the server's limit. A larger file is not worth sending. */
const MAX_MEGABYTES = 4;

const EXAMPLE = '[Game "aeroplane"]\n[Options "first=blue"]\n\n1. 6:b-0\n2. 3:0-3';

/** The form's text, for coming back to it. */
let draft = "";

export function uploadPage(signal: AbortSignal): HTMLElement {
  const text = html(
    "textarea",
    {
      name: "record",
      placeholder: EXAMPLE,
      rows: 6,
      spellcheck: "false",
      autocapitalize: "off",
      "aria-describedby": "record-fault",
    },
    draft,
  );
  const fault = html("div", { id: "record-fault", role: "alert" });
  signal.addEventListener("abort", () => {
    draft = text.value;
  });
  const refuse = (why: string, lineNumber = 0): void => {
    const line = selectLine(text, lineNumber);
    fill(fault, html("p", { class: "fault" }, why, line && html("code", {}, line)));
  };

  const open = async (record: Blob): Promise<void> => {
    fill(fault);
    if (record.size > MAX_MEGABYTES << 20) return refuse(t("review.tooLarge", { megabytes: MAX_MEGABYTES }));
    try {
      const read = await textOf(record);
      // A picture chosen by mistake must not wipe out what was typed.
      if (read.includes("\0")) return refuse(`${t("review.notText")} ${t("fault.encoding")}`);
      if (read.includes('"playfield_backup"')) return refuse(t("device.isBackup"));
      // Garbled names would pass as valid text if they were sent again from the form.
      const garbled = read.includes("\uFFFD");
      if (!garbled) text.value = read;
      if (!read.trim()) return refuse(t("review.empty"));
      const replay = await readRecord(record, signal);
      if (replay.fault !== undefined) return refuse(replay.fault, garbled ? 0 : replay.line);
      keepUploaded(replay.text);
      navigate(`/review/${UPLOADED}`);
      if (replay.differs) toast(tellCause(replay.differs));
    } catch (error) {
      refuse(error instanceof DOMException ? t("review.cannotRead") : wordsFor(error));
    }
  };
  const openFirst = (files?: FileList | null): void => void (files?.[0] && open(files[0]));

  const picker = html("input", { type: "file", name: "file" });
  picker.addEventListener("change", () => {
    openFirst(picker.files);
    // Or the same file, once mended, could not be chosen again.
    picker.value = "";
  });
  const zone = html(
    "label",
    { class: "drop-zone" },
    picker,
    icon("upload"),
    html("strong", {}, t("review.choose")),
    html("small", {}, t("review.drop")),
  );
  const carry = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("awaited", event.type === "dragover");
    if (event.type === "drop") openFirst(event.dataTransfer.files);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, carry, { signal });

  return titledFrame(
    "upload",
    t("review.upload"),
    html(
      "section",
      { class: "card" },
      html("p", {}, t("review.lead")),
      zone,
      html("label", { class: "pasted" }, t("review.paste"), text),
      fault,
      button({ action: "review", label: t("review.title"), icon: "chart", look: "primary" }, () =>
        open(new Blob([text.value])),
      ),
    ),
    linkButton({ action: "history", label: t("review.ownMatches"), icon: "clock" }, "/history"),
    html(
      "section",
      { class: "card" },
      html("h2", {}, t("position.editing")),
      html("p", { class: "buttons" }, ...editorLinks()),
    ),
  );
}

function editorLinks(): HTMLElement[] {
  return Object.values(games).map(({ name, usualSeats }) =>
    html(
      "a",
      { class: "button plain", href: addressOf(`/study/${name}?edit=1`) },
      emblemOf(name, usualSeats[0] ?? ""),
      gameName(name),
    ),
  );
}

/** Selects a line by its number from 1, brings it into view and returns it. */
function selectLine(field: HTMLTextAreaElement, number: number): string | undefined {
  const lines = field.value.split("\n");
  const line = lines[number - 1];
  if (line === undefined) return undefined;
  const start = lines.slice(0, number - 1).reduce((sum, each) => sum + each.length + 1, 0);
  field.focus();
  field.setSelectionRange(start, start + line.length);
  field.scrollTop = ((number - 0.5) / lines.length) * field.scrollHeight - field.clientHeight / 2;
  return line;
}
