import "./language.css";
import { hasServer, server } from "../api/server";
import { type ButtonSpec, button } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { html } from "../core/dom";
import { icon } from "../core/icons";
import { remember } from "../core/storage";
import { language, t } from "../core/text";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** A page has one language's messages. The server reads the choice from a cookie, and boot.ts from the other two. */
function setLanguage(code: string): void {
  remember("language", code);
  history.replaceState({ ...history.state, language: code }, "");
  const cookie = `playfield.language=${code}; path=${server.base}/; max-age=${YEAR_SECONDS}; samesite=lax`;
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS, which a home network lacks.
  if (hasServer) document.cookie = cookie;
  location.reload();
}

export const languageCode = (): string => server.languages.find(({ tag }) => tag === language)?.code ?? "en";

/** Gives a link's preview this page's language. Whoever opens the link still gets their own. */
export function previewed(path: string): string {
  const code = languageCode();
  return code === "en" ? path : `${path}?lang=${code}`;
}

/** Each language under its own name. They are buttons, since arrowing through radios would reload the page. */
function languageButtons(): HTMLElement {
  const buttons = server.languages.map(({ code, tag, name }) => {
    const current = tag === language;
    const spec: ButtonSpec = { action: `language-${code}`, label: name, icon: current ? "check" : undefined };
    const element = button(spec, () => setLanguage(code));
    element.lang = tag;
    element.setAttribute("aria-current", String(current));
    return element;
  });
  return html("div", { class: "languages" }, ...buttons);
}

export function languageQuestion(): HTMLElement {
  const legend = html("legend", {}, icon("globe"), t("settings.language"));
  return html("fieldset", { class: "question language" }, legend, languageButtons());
}

export function openLanguages(): void {
  openDialog(t("settings.language"), languageButtons());
}

export function languageButton(): HTMLElement {
  return button({ action: "language", label: t("settings.language"), icon: "globe", look: "round" }, openLanguages);
}
