import type { GameName, Illegal } from "../api/types";
import { listOf, lookUp, t } from "../core/text";
import { illegalText } from "../games/names";

/** Joins what there is to say. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** Ends a label with a full stop, at which a voice pauses. */
export function sentence(words: string): string {
  return !words || /[.!?…。！？]$/.test(words) ? words : t("access.sentence", { words });
}

export function named(name: string, what: string | string[]): string {
  return t("access.named", { name, what: typeof what === "string" ? what : sentence(listOf(what)) });
}

export function refusal(game: GameName, illegal: Illegal): string {
  const { rule, at } = illegal;
  const why = sentence(illegalText(game, illegal));
  return sentences(at ? named(at, why) : why, Boolean(rule) && sentence(t("rules.number", { number: rule ?? 0 })));
}

const LOOK_ALIKES: Record<string, string> = { а: "a", с: "c", е: "e" };

/** Reads typed text whatever its case, accents and width, and a field's letter from a Russian keyboard too. */
export function fold(typed: string): string {
  return typed
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replaceAll("ł", "l")
    .replace(/(?<!\p{L})[асе](?=\d)/gu, (letter) => LOOK_ALIKES[letter] ?? letter)
    .trim();
}

/** As `fold`, and without spaces and punctuation. */
export function squeeze(typed: string): string {
  return fold(typed).replace(/[^\p{L}\p{N}]/gu, "");
}

/** The words for a command, the longest first: its own name, which is English, and those of the page's language. */
export function wordsOf(command: string): string[] {
  const translated = lookUp(`access.word.${command}`)?.split(",") ?? [];
  return [command, ...translated].map(squeeze).sort((a, b) => b.length - a.length);
}
