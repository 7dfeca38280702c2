import { wordsFor } from "../api/client";
import { lacksPassword } from "../api/password";
import { Refused } from "../api/refused";
import { hasServer, server } from "../api/server";
import { button } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { type Child, fill, html } from "../core/dom";
import { saveFile } from "../core/files";
import { navigate } from "../core/navigation";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import { readBackup, writeBackup } from "../device/backup";
import { watchOffline } from "../device/install";
import { rowsOnDevice } from "../device/lists";
import { awaitsCopy } from "../device/sync";

import { storageWarning } from "./device";

/** Says what the device keeps, and saves it to a file or reads one. */
export async function openDevice(signal: AbortSignal): Promise<void> {
  const offline = html("p");
  watchOffline((state) => {
    fill(offline, t(server.host === "file" && state === "ready" ? "device.file.detail" : `device.${state}.detail`));
  }, signal);
  const persistent = await navigator.storage?.persisted?.().catch(() => false);
  const uncopied = (await rowsOnDevice()).filter(awaitsCopy).length;
  const outcome = html("div", { role: "status" });
  const picker = html("input", { type: "file", name: "backup", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    fill(outcome, html("p", {}, t("match.loading")));
    fill(outcome, ...(await restore(file)));
    // Or the same file could not be chosen again.
    picker.value = "";
    // The page behind has lists and progress to show.
    dialog.onclose = () => signal.aborted || navigate("/", "replaceState");
  });
  const dialog = openDialog(
    t("device.title"),
    offline,
    (await storageWarning()) || html("p", {}, t(persistent ? "device.persistent" : "device.evictable")),
    hasServer && !lacksPassword() && html("p", {}, t("device.synced")),
    hasServer && uncopied > 0 && html("p", { "data-uncopied": uncopied }, t("device.uncopied", { matches: uncopied })),
    html(
      "div",
      { class: "menu-list" },
      button({ action: "save-backup", label: t("device.save"), icon: "download" }, save),
      button({ action: "read-backup", label: t("device.read"), icon: "upload" }, () => picker.click()),
    ),
    picker,
    outcome,
  );
}

function save(): Promise<void> {
  return writeBackup().then(
    (text) => saveFile(`playfield-${new Date().toISOString().slice(0, "YYYY-MM-DD".length)}.json`, text),
    (error) => toast(error instanceof Refused ? wordsFor(error) : t("error.other", { detail: String(error) })),
  );
}

async function restore(file: Blob): Promise<Child[]> {
  const fault = (text: string): Child => html("p", { class: "fault" }, text);
  try {
    const { matches, pitches, failures } = await readBackup(file);
    return [
      html("p", {}, t("device.restored", { matches, pitches })),
      failures.length > 0 && fault(t("device.leftOut", { matches: failures.length, why: wordsFor(failures[0]) })),
    ];
  } catch (error) {
    return [fault(error instanceof DOMException ? t("review.cannotRead") : wordsFor(error))];
  }
}
