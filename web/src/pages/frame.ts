import { button, linkButton } from "../core/buttons";
import { type Child, html } from "../core/dom";
import { icon } from "../core/icons";
import { setTitle } from "../core/navigation";
import { t } from "../core/text";
import type { OptionGroup } from "../games/contract";
import { languageButton } from "./language";
import { openSettings, soundButton } from "./settings";

export function homeButton(): HTMLAnchorElement {
  return linkButton({ action: "home", label: t("common.home"), icon: "home", look: "round" }, "/");
}

/** Links to an option's editor, if it has one. */
export function editorLink({ editor }: Pick<OptionGroup, "editor">): Child {
  return editor && linkButton({ action: "editor", label: editor.label, icon: "pencil" }, editor.path);
}

/** A page that scrolls, under a bar with its heading. */
export function frame(kind: string, heading: Child[], ...content: Child[]): HTMLElement {
  const settings = button(
    { action: "settings", label: t("settings.title"), icon: "sliders", look: "round" },
    openSettings,
  );
  return html(
    "div",
    { class: `page ${kind}` },
    html("header", { class: "top-bar" }, ...heading, languageButton(), soundButton("round"), settings),
    html("main", {}, ...content),
  );
}

export function titledFrame(kind: string, title: string, ...content: Child[]): HTMLElement {
  setTitle(title);
  return frame(kind, [homeButton(), html("h1", {}, title)], ...content);
}

export function messagePage(message: string): HTMLElement {
  const home = linkButton({ action: "front", label: t("common.home"), icon: "home", look: "primary" }, "/");
  const sign = html("span", { class: "signpost" }, icon("branch"));
  const card = html("section", { class: "card" }, sign, html("p", {}, message), home);
  return titledFrame("message", t("site.name"), card);
}
