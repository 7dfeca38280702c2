import type { Book } from "../contract";
import { createEditor } from "./editor";
import { lessons } from "./lessons";
import { aeroplaneKit } from "./print";
import { rules } from "./rules";

export const book: Book = {
  rules,
  lessons,
  printKit: aeroplaneKit,
  createEditor,
};
