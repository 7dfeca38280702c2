import { html } from "./dom";

/** Reads a text file. UTF-16 shows by its byte order mark, or else by where the zero byte of a line's end stands. */
export async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const at = bytes.findIndex((byte, i) => byte === 0x0a && bytes[i + 1] === 0);
  const order = [0xff, 0xfe].indexOf(bytes[0] ?? 0);
  const encoding = ["utf-16le", "utf-16be"][order >= 0 ? order : at % 2] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** Has the browser download a text. With this type, no browser adds an extension of its own. */
export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
