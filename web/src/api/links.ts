// Reads links and codes as chats hand them on: inside a sentence, and with its punctuation.

/** Text in Chinese follows a link without a space, so all from its first mark on goes too. */
const TRAILING = /(?:[.,;:!?)\]}>"'*_~`|\\]|%(?:2[0-27]|3E|60|C2%[AB]B|E2%80%[9A].|(?:E3%80|EF%BC)%.*))+$/i;

/** Gives the path and query that a link had before a chat added to its end. */
export function trimmedLink(path: string, query = ""): string {
  // A pitch's drawing may end in a mark of its own.
  if (query) return /[?&]pitch=[^&]*$/.test(query) ? path + query : (path + query).replace(TRAILING, "");
  return path.match(/^\/(m\/[0-9a-z]+|t\/[0-9a-z]+(\/(wall|diplomas))?)/i)?.[0] ?? path.replace(TRAILING, "");
}

/** Takes off the path that the site is under, if it is there. */
export function withoutBase(path: string, base: string): string {
  const rest = path.slice(base.length);
  return path.startsWith(base) && !/^[\w-]/.test(rest) ? rest.replace(/^\/?/, "/") : path;
}

/** The token of a private link. Those that Playfield makes end in no dash or underscore, so such a mark is the chat's. */
export function keyIn(text: string): string | undefined {
  const token = text.match(/#key=([\w-]{22,128})/)?.[1];
  return token?.match(/^([0-9a-f]{32}|[A-Z2-7]{26})[_-]+$/)?.[1] ?? token;
}

export type Pasted = { code: string } | { path: string; key?: string; host?: string };

/** Finds a link, or else a short code. A site has several addresses, so a link's host is only reported. */
export function readPasted(typed: string, base = ""): Pasted | undefined {
  const text = typed.normalize("NFKC");
  const key = keyIn(text);
  const [, host, whole = "/", query] =
    text.match(/https?:\/\/([\w.:[\]-]+|[^\s/]+)(\/[!-"$->@-~]*)?(\?[!-"$-~]*)?/i) ?? [];
  // With a second slash, a browser would take the path for another host.
  const path = withoutBase(whole, base).replace(/^[/\\]+/, "/");
  const match = text.match(/\/(m\/[0-9a-z]+|t\/[0-9a-z]{10}(\/(wall|diplomas))?)/i)?.[0];
  if (match || key) return { path: match ?? "/", key, host };
  const code = text.match(/(?<!\d)\d{4}[\s\p{P}]{0,3}\d{4}(?!\d)/u)?.[0];
  if (host && (path.length > 2 || !code)) return { path: trimmedLink(path, query), host };
  const digits = (code ?? text).replace(/[\s\p{P}]/gu, "");
  return /^\d+$/.test(digits) ? { code: digits } : undefined;
}
