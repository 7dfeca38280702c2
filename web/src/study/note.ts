import "./note.css";
import { readAloud, readPrompt } from "../access/aloud";
import { say } from "../access/voice";
import { sentence, sentences } from "../access/words";
import { type Child, fill, html, setAttributes } from "../core/dom";
import { icon } from "../core/icons";

export interface Saying {
  title: Child;
  text?: Child;
  /** A right or a wrong answer gets a sign, for those who cannot read. */
  tone?: "right" | "wrong";
  /** Colours the note's edge. */
  seat?: string;
  /** What a screen reader says, where the words that are shown would not do. */
  spoken?: string;
}

function wordsIn(child: Child): string {
  return sentence((child instanceof Node ? child.textContent : child) || "");
}

/** What the page has to say, over a row with its buttons and the board's controls. */
export class Note {
  private readonly words = html("div", { class: "note-words" });
  private readonly hint = html("p", { class: "hint" });
  private spoken = "";
  private readonly actions = html("div", { class: "note-actions" });
  readonly controls = html("div", { class: "controls" });
  readonly element = html(
    "section",
    { class: "note card" },
    // Long words scroll, which a keyboard must be able to do.
    html("div", { class: "note-text", tabindex: 0 }, this.words, this.hint),
    html("div", { class: "note-row" }, this.actions, this.controls),
  );

  say(saying: Saying): void {
    const { title, text, spoken = sentences(wordsIn(title), wordsIn(text)) } = saying;
    this.show(saying);
    if (spoken !== this.spoken) {
      say(spoken);
      readAloud(sentences(wordsIn(title), wordsIn(text)));
    }
    // A second wrong answer is told again.
    this.spoken = saying.tone ? "" : spoken;
  }

  /** As `say`, in silence. */
  show({ title, text, tone, seat }: Saying): void {
    setAttributes(this.element, { "data-tone": tone, "data-seat": seat });
    fill(
      this.words,
      tone && html("span", { class: "note-sign" }, icon(tone === "right" ? "check" : "close")),
      html("strong", {}, title),
      text && html("div", {}, text),
    );
  }

  /** The board's word on what to tap next. */
  prompt(text: string, tone?: "warning"): void {
    if (text !== this.hint.textContent) readPrompt(text);
    this.hint.textContent = text;
    this.hint.classList.toggle("warning", tone === "warning");
  }

  /** Offers buttons beside the board's controls. */
  assist(...actions: Child[]): void {
    fill(this.actions, ...actions);
    this.controls.hidden = false;
  }

  /** Offers buttons in place of the board's controls. The last is the way on, and takes the focus. */
  conclude(...actions: Child[]): void {
    fill(this.actions, ...actions);
    this.controls.hidden = true;
    (this.actions.lastElementChild as HTMLElement | null)?.focus();
  }
}
