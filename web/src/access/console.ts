import { wordsFor } from "../api/client";
import { html, setAttributes } from "../core/dom";
import { t } from "../core/text";
import type { Board } from "../games/contract";
import { letterOf, takeKeys } from "../games/keyboard";
import { QUESTION_KEYS, runCommand, type Situation } from "./commands";
import { preferFocus } from "./focus";
import { say } from "./voice";

const MAX_COMMAND_LENGTH = 100;

/** The field for typed moves and questions, which is visible while it has the focus. */
export class Console {
  readonly field = html("input", {
    type: "text",
    name: "command",
    maxlength: MAX_COMMAND_LENGTH,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "send",
    onkeydown: ({ key, isComposing }: KeyboardEvent) => key === "Escape" && !isComposing && this.board?.focus(),
  });
  private readonly answer = html("p", { class: "answer" });
  readonly element = html(
    "form",
    { class: "console card", "aria-label": t("access.title"), onsubmit: (event: Event) => this.submit(event) },
    html("label", {}, t("access.field"), this.field),
    this.answer,
    html("p", { class: "hint" }, t("access.keys")),
  );
  private board?: SVGSVGElement;

  constructor(private readonly situation: () => Situation) {}

  /** Lets a board take the focus and ask questions by single keys. */
  attach({ element }: Board): void {
    this.board = element;
    takeKeys(element);
    element.addEventListener("keydown", (event) => this.press(event));
  }

  /** Forwards arrow keys from these controls to the board. */
  leadArrowsFrom(controls: HTMLElement): void {
    controls.addEventListener("keydown", ({ key, target }) => {
      if (!key.startsWith("Arrow") || target instanceof HTMLSelectElement) return;
      this.board?.focus();
      this.board?.dispatchEvent(new KeyboardEvent("keydown", { key }));
    });
  }

  private press(event: KeyboardEvent): void {
    if (event.key === "Enter") preferFocus(".board[tabindex='0']");
    const letter = letterOf(event);
    const question = QUESTION_KEYS[letter];
    if (question || letter === "c") event.preventDefault();
    if (letter === "c") this.field.focus();
    else if (question) void this.run(question);
    else this.show("");
  }

  private submit(event: Event): void {
    event.preventDefault();
    preferFocus(".console input");
    void this.run(this.field.value);
    this.field.value = "";
  }

  private async run(typed: string): Promise<void> {
    this.show("");
    const page = this.element.closest("main") ?? this.element;
    const answer = (await runCommand(typed, this.situation(), page).catch(wordsFor)) ?? "";
    this.show(answer);
    say(answer);
  }

  private show(answer: string): void {
    this.answer.textContent = answer;
    // A long answer scrolls, which a keyboard must be able to do.
    setAttributes(this.answer, { tabindex: answer !== "" && 0 });
  }
}
