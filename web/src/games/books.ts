import type { GameName } from "../api/types";
import { book as aeroplane } from "./aeroplane/book";
import type { Book } from "./contract";
import { book as football } from "./football/book";

export const books: Record<GameName, Book> = { football, aeroplane };
