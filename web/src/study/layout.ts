import "./layout.css";
import { button, linkButton } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { type Child, html } from "../core/dom";
import { setTitle } from "../core/navigation";
import { t } from "../core/text";
import { languageButton } from "../pages/language";
import { soundButton } from "../pages/settings";

export interface Heading {
  title: string;
  /** Goes under the title. */
  detail?: Child;
  back: { label: string; path: string };
  /** Stands beside the board on a large screen. On a small one it is a dialog if it has a label, and else left out. */
  more?: { element: HTMLElement; label?: string };
}

/** A page that a board fills, with a heading and a panel. */
export class Layout {
  readonly element: HTMLElement;
  readonly panel = html("div", { class: "desk-panel" });

  constructor(kind: string, { title, detail, back, more }: Heading, stage: HTMLElement) {
    setTitle(title);
    const aside = html("aside", { class: "desk-more card" }, more?.element);
    const openMore = (label: string): void =>
      openDialog(label, more?.element).addEventListener("close", () => aside.append(more?.element ?? ""));
    const label = more?.label;
    const head = html(
      "header",
      { class: "desk-head" },
      linkButton(
        { action: "back", label: back.label, icon: back.path === "/" ? "home" : "back", look: "round" },
        back.path,
      ),
      html("div", { class: "desk-title" }, html("h1", {}, title), detail),
      languageButton(),
      !label && soundButton("round"),
      label && button({ action: "menu", label, icon: "menu", look: "round" }, () => openMore(label)),
    );
    this.element = html("main", { class: `desk ${kind}` }, head, stage, this.panel, more && aside);
    this.keepGrown();
  }

  /** Keeps the panel from shrinking again, which would move the board between two taps. */
  private keepGrown(): void {
    const { panel } = this;
    let width = 0;
    new ResizeObserver(() =>
      requestAnimationFrame(() => {
        if (width !== panel.offsetWidth) panel.style.removeProperty("--grown");
        width = panel.offsetWidth;
        panel.style.setProperty("--grown", `${panel.offsetHeight}px`);
      }),
    ).observe(panel);
  }
}

export const toFront = (): Heading["back"] => ({ label: t("common.home"), path: "/" });

/** Lets a choice made in the dialog be seen on the board. */
export function closeMore(inside: Element): void {
  inside.closest("dialog")?.close();
}
