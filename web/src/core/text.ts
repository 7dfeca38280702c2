import aeroplane from "../../locales/en/aeroplane.json";
import aeroplaneCoach from "../../locales/en/aeroplane-coach.json";
import football from "../../locales/en/football.json";
import footballCoach from "../../locales/en/football-coach.json";
import site from "../../locales/en/site.json";
import study from "../../locales/en/study.json";

const catalogue = { ...site, ...study, ...football, ...footballCoach, ...aeroplane, ...aeroplaneCoach };
const language = "en";
const plurals = new Intl.PluralRules(language);

export type MessageKey = keyof typeof catalogue;
export type Values = Record<string, string | number>;
type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

/** Returns a message with its {placeholders} filled. A message with plural forms goes by `count`. */
export function t(key: MessageKey, values: Values = {}): string {
  const message = catalogue[key] as Message;
  const form = typeof message === "string" ? message : (message[plurals.select(Number(values.count))] ?? message.other);
  return form.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

/** As `t`, for a key made from the server's words, which a newer server may have more of. */
export function lookUp(key: string, values: Values = {}): string | undefined {
  return Object.hasOwn(catalogue, key) ? t(key as MessageKey, values) : undefined;
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat(language).format(items);
}

export function dateOf(time: string): string {
  return new Intl.DateTimeFormat(navigator.language, { dateStyle: "medium", timeStyle: "short" }).format(
    new Date(time),
  );
}
