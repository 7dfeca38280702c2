import { button } from "./buttons";
import { openDialog } from "./dialogs";
import { html } from "./dom";
import { t } from "./text";
import { toast } from "./toasts";

/** Reads a file in UTF-8, or in UTF-16 with a byte order mark. What is neither becomes U+FFFD. */
export function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, "utf-8");
  });
}

/**
 * Has the browser download a text, and offers it for copying too.
 * The browsers inside apps drop such a download, and a page cannot tell that they have.
 */
export function saveFile(name: string, text: string): void {
  // With this type, no browser adds an extension of its own.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);

  const field = html("textarea", { readonly: true, rows: 5, "aria-label": name }, text);
  const copy = button({ action: "copy-file", label: t("file.copy"), look: "primary" }, async () =>
    toast(t((await copyField(field)) ? "file.copied" : "file.copyByHand")),
  );
  openDialog(name, html("p", {}, t("file.notSaved")), field, copy).classList.add("saved-file");
}

/** Selects a field's text and copies it. It reports whether the browser did. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard, and only the old command works.
    return document.execCommand("copy");
  }
}
