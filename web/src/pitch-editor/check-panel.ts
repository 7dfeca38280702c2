import { wordsFor } from "../api/client";
import { checkPitch } from "../api/study";
import { button } from "../core/buttons";
import { type Child, fill, html, refiller } from "../core/dom";
import { icon } from "../core/icons";
import { navigate } from "../core/navigation";
import { t } from "../core/text";
import { football } from "../games/football/index";
import { type Cell, columnName } from "../games/football/pitch";
import { recallPlan, rememberPlan } from "../pages/plan";
import { type Fault, faultText, findingText } from "./check";
import type { Draft } from "./draft";
import { drawingOf, type OwnPitch, optionFor, ownPitches, savePitch } from "./shelf";

/** The check waits this long after an edit, so that one drag makes one request. */
const DEBOUNCE_MS = 200;

/** Shows the server's report on the draft, with the buttons to test, print and play the pitch. */
export class CheckPanel {
  private readonly status = html("div", { class: "status", role: "status" });
  private readonly refillStatus = refiller(this.status);
  private readonly findings = html("div", { class: "findings", role: "status" });
  private readonly actions = [
    button({ action: "try", label: t("pitch.try"), icon: "chart" }, () => this.ifValid(() => this.selfPlay())),
    button({ action: "to-print", label: t("print.print"), icon: "printer" }, () => this.ifValid(() => this.print())),
    button({ action: "play", label: t("front.play"), icon: "play", look: "primary" }, () =>
      this.ifValid(() => this.play()),
    ),
  ];
  readonly element = html(
    "section",
    { class: "card verdict" },
    this.status,
    html("div", { class: "buttons" }, ...this.actions),
    this.findings,
  );
  faultCells: Cell[] = [];
  private timer = 0;

  constructor(
    private readonly draft: Draft,
    private readonly checked: () => void,
    private readonly goTo: (cell: Cell) => void,
  ) {
    fill(this.status, html("p", {}, t("pitch.checking")));
  }

  /** The last report stays in view meanwhile, so that the page does not jump at every stroke. */
  scheduleCheck(): void {
    fill(this.findings);
    this.element.setAttribute("data-checking", "");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(), DEBOUNCE_MS);
  }

  /** Reports whether the draft has no faults and has not changed during the request. */
  private async check(): Promise<boolean> {
    const { pitch } = this.draft;
    clearTimeout(this.timer);
    try {
      const { faults } = await checkPitch(drawingOf(pitch));
      if (pitch !== this.draft.pitch) return false;
      const unchanged = (kept: OwnPitch): boolean => kept.id === pitch.id && drawingOf(kept) === drawingOf(pitch);
      if (ownPitches().some(unchanged)) savePitch({ ...pitch, sound: faults.length === 0 });
      this.show(faults);
      return faults.length === 0;
    } catch (error) {
      const retry = button({ action: "retry", label: t("pitch.retry"), icon: "again" }, () => this.check());
      this.refillStatus(wordsFor(error), () => [html("p", { class: "fault" }, wordsFor(error)), retry]);
      return false;
    }
  }

  private show(faults: Fault[]): void {
    const cells = faults.map((fault) => this.cellOf(fault));
    const item = (fault: Fault, cell?: Cell): Child => {
      const text = faultText(fault, cell && { row: cell.row + 1, column: columnName(cell.column) });
      const go = { class: "fault", "data-fault": fault.code, type: "button", onclick: () => cell && this.goTo(cell) };
      return html("li", {}, cell ? html("button", go, text) : html("p", { class: "fault" }, text));
    };
    this.faultCells = cells.filter((cell) => cell !== undefined);
    this.element.removeAttribute("data-checking");
    this.element.dataset.faults = String(faults.length);
    for (const action of this.actions) action.disabled = faults.length > 0;
    this.refillStatus([faults, cells], () =>
      faults.length === 0
        ? [html("h2", {}, icon("check"), t("pitch.sound"))]
        : [
            html("h2", {}, icon("warning"), t("pitch.faults", { count: faults.length })),
            html("ul", {}, ...faults.map((fault, i) => item(fault, cells[i]))),
          ],
    );
    this.checked();
  }

  /** The first row of the text is the name's. */
  private cellOf({ row = 0, column = 0 }: Fault): Cell | undefined {
    return row > 1 ? { column: (column - 1) / 2, row: this.draft.sketch.rows - row / 2 } : undefined;
  }

  private async ifValid(act: () => unknown): Promise<void> {
    if ((await this.check()) && this.element.isConnected) act();
  }

  private async selfPlay(): Promise<void> {
    if (this.findings.querySelector(".trying")) return;
    const { pitch } = this.draft;
    fill(this.findings, html("p", { class: "hint trying" }, t("pitch.trying")));
    const result = await checkPitch(drawingOf(pitch), true).then(
      ({ play }) => html("ul", {}, ...(play?.findings ?? []).map((finding) => html("li", {}, findingText(finding)))),
      (error) => html("p", { class: "fault" }, wordsFor(error)),
    );
    if (pitch === this.draft.pitch) fill(this.findings, result);
  }

  private print(): void {
    savePitch({ ...this.draft.pitch, sound: true });
    navigate(`/print/football?${optionFor(this.draft.pitch)}`);
  }

  private play(): void {
    const plan = recallPlan(football);
    savePitch({ ...this.draft.pitch, sound: true });
    plan.answers.pitch = optionFor(this.draft.pitch);
    rememberPlan(football, plan);
    navigate("/new/football");
  }
}
