import type { Book } from "../contract";
import { builtInPitch } from "./built-in";
import { createEditor } from "./editor/editor";
import { lessons } from "./learn/lessons";
import { parsePitch } from "./pitch";
import { footballKit } from "./print";
import { rules } from "./rules/sections";

export const book: Book = {
  rules,
  lessons,
  printKit: (area, { pitch, value } = { value: "", label: "" }) =>
    footballKit(pitch ? parsePitch(pitch) : builtInPitch(value.replace("pitch=", "")), area),
  createEditor,
};
