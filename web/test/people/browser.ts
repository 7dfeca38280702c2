// The exported page, with storage that a test can fill and files that it can read. Import it before the page's modules.
import "../static-host";

export const storage = new Map<string, string>();

export function fillStorage(values: object): void {
  storage.clear();
  for (const [key, value] of Object.entries(values)) storage.set(`playfield.${key}`, JSON.stringify(value));
}

Object.defineProperty(globalThis, "localStorage", {
  value: { getItem: storage.get.bind(storage), setItem: storage.set.bind(storage) },
});
Object.assign(globalThis, {
  FileReader: class {
    result = "";
    onload(): void {}
    async readAsText(file: Blob): Promise<void> {
      this.result = await file.text();
      this.onload();
    }
  },
});
