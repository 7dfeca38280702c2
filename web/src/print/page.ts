import "./paper.css";
import "./ink.css";
import { addressOf, currentPage } from "../core/address";
import { button } from "../core/buttons";
import { question } from "../core/choices";
import { fill, html, svg } from "../core/dom";
import { t } from "../core/text";
import { books } from "../games/books";
import type { Game } from "../games/contract";
import { gameName } from "../games/names";
import { editorLink, titledFrame } from "../pages/frame";
import { type Area, type Kit, PAPERS } from "./kit";
import { paperQuestion, usualPaper } from "./paper";

/** The part of the pieces' sheet that is drawn on; the rest is for its words. */
const PIECES_HEIGHT = 200;

/** Shows a game's three sheets as they will print. The address names the pitch, as its option does. */
export function printPage(game: Game): HTMLElement {
  const pitchOption = game.options.find(({ id }) => id === "pitch");
  const pitches = pitchOption?.choices(game.usualSeats) ?? [];
  const asked = new URLSearchParams(currentPage().query).get("pitch");
  let pitch = asked ? pitches.find(({ value }) => value === `pitch=${asked}`) : pitches[0];
  let paper = usualPaper();
  const sheets = html("div", { class: "papers" });
  const refusal = html("div", { class: "refusal", role: "alert" });
  const printButton = button({ action: "print", label: t("print.print"), icon: "printer", look: "primary" }, () =>
    print(),
  );

  function draw(): void {
    const fault = pitchOption && !pitch ? t("pitch.missing") : pitch?.fault;
    fill(refusal, fault && html("p", { class: "fault" }, fault), pitch && editorLink(pitch));
    printButton.disabled = Boolean(fault);
    sheets.dataset.paper = paper;
    fill(sheets, ...(fault ? [] : drawSheets(game, books[game.name].printKit(PAPERS[paper], pitch), PAPERS[paper])));
  }

  const choices = html(
    "section",
    { class: "card print-choices" },
    html("p", {}, t("print.lead")),
    pitchOption &&
      question({
        name: "pitch",
        label: pitchOption.label,
        choices: pitches,
        chosen: pitch?.value ?? "",
        choose: (chosen) => {
          pitch = pitches.find(({ value }) => value === chosen);
          history.replaceState(history.state, "", addressOf(`${currentPage().path}?${chosen}`));
          draw();
        },
      }),
    paperQuestion(paper, (chosen) => {
      paper = chosen;
      draw();
    }),
    refusal,
    printButton,
  );
  draw();
  return titledFrame("print", t("print.title", { game: gameName(game.name) }), choices, sheets);
}

function drawSheets(game: Game, { board, pieces, making, key }: Kit, { width, height }: Area): HTMLElement[] {
  const drawing = (label: string, tall: number, ...parts: SVGElement[]): SVGSVGElement =>
    svg("svg", { class: "aero", viewBox: `0 0 ${width} ${tall}`, role: "img", "aria-label": label }, ...parts);
  const rules = books[game.name]
    .rules()
    .flatMap((section) => section.rules)
    .map(({ number, title, printed, ruling }) =>
      html("li", {}, html("h3", {}, `${number}. ${title}`), html("p", {}, [printed, ruling].join(" "))),
    );
  return [
    html("section", { class: "paper paper-board" }, drawing(t("print.board"), height, board)),
    html(
      "section",
      { class: "paper paper-pieces" },
      html("h2", {}, t("print.pieces")),
      html("p", {}, making),
      drawing(t("print.pieces"), PIECES_HEIGHT, ...pieces),
    ),
    html(
      "section",
      { class: "paper paper-rules" },
      html("h2", {}, gameName(game.name)),
      html("p", {}, t(`${game.name}.goal`)),
      html("ul", { class: "paper-key" }, ...key.map(({ mark, label }) => html("li", {}, mark, label))),
      html("ol", {}, ...rules),
    ),
  ];
}
