/** Small letters, digits, spaces and punctuation. Capitals, Chinese characters and emoji are about twice as wide. */
const NARROW = /^[\p{Ll}\p{Nd}\p{P}\p{sc=Arabic}\p{sc=Hebrew} ]/u;
/** A letter with its accents, a flag, or an emoji with all that is joined to it. Firefox 121 has no Intl.Segmenter. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d.)*/gu;

const charactersOf = (text: string): string[] => text.match(CHARACTER) ?? [];

/** Estimates a text's width in small letters. */
export function widthOf(text: string): number {
  return charactersOf(text).reduce((width, character) => width + (NARROW.test(character) ? 1 : 2), 0);
}

/** Keeps the words of a name that fit in `room` small letters, or else its beginning and an ellipsis. */
export function shorten(text: string, room: number): string {
  if (widthOf(text) <= room) return text;
  let kept = "";
  for (const character of charactersOf(text)) {
    if (widthOf(kept + character) > room) break;
    kept += character;
  }
  const wordEnd = text.lastIndexOf(" ", kept.length);
  // A title such as "Dr" would not say who it is.
  return wordEnd > kept.length / 3 ? text.slice(0, wordEnd) : `${kept}…`;
}
