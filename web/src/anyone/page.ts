import "./anyone.css";
import { wordsFor } from "../api/client";
import { tokens } from "../api/keys";
import { retryWithNotice } from "../api/retry-notice";
import type { GameName } from "../api/types";
import type { SearchTerms } from "../api/wire.gen";
import { button } from "../core/buttons";
import { nameInput } from "../core/choices";
import { type Child, fill, html, refiller } from "../core/dom";
import { navigate } from "../core/navigation";
import { prefer } from "../core/preferences";
import { sound } from "../core/sound";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import { games } from "../games/index";
import { botName, gameName } from "../games/names";
import { botFace } from "../ladder/faces";
import { briefTerms } from "../match/terms";
import { titledFrame } from "../pages/frame";
import { ownName, pictureFor } from "../people/profiles";
import { loadTerms, Seeker } from "./search";

function gameCard(terms: SearchTerms, ...below: Child[]): HTMLElement {
  const game = terms.game as GameName;
  const words = briefTerms({ ...terms, game, rated: true }).filter(Boolean);
  return html(
    "section",
    { class: "card", "data-game": game },
    html("div", { "aria-hidden": "true" }, games[game].picture()),
    html("div", {}, html("h2", {}, gameName(game)), html("p", {}, words.join(" · "))),
    ...below,
  );
}

export async function anyonePage(signal: AbortSignal): Promise<HTMLElement> {
  const offered = await retryWithNotice(loadTerms, signal);
  const content = html("div", { class: "searches" });
  let name = ownName();
  let searching = new AbortController();
  signal.addEventListener("abort", () => searching.abort());

  function rename(typed: string): void {
    name = typed;
    prefer({ name });
  }

  function offerGames(): void {
    searching.abort();
    const spec = { action: "search", label: t("anyone.find"), icon: "people", look: "primary" } as const;
    fill(
      content,
      html("p", {}, t("terms.rated.guest"), " ", t("anyone.seen")),
      nameInput("name", t("lobby.name"), name, rename),
      ...offered.map((terms) =>
        gameCard(
          terms,
          button(spec, () => search(terms)),
        ),
      ),
    );
  }

  function search(terms: SearchTerms): void {
    searching = new AbortController();
    const game = terms.game as GameName;
    const seeker = new Seeker({ game, name, picture: pictureFor(name) }, tokens()[0], searching.signal);
    const status = html("div", { class: "seeking", role: "status" });
    const refill = refiller(status);
    const showWait = (level?: number): void =>
      refill(level ?? 0, () => [
        html("p", {}, t(level ? "anyone.nobodyYet" : "anyone.looking")),
        level ? botOffer(game, level, () => seeker.takeBot()) : undefined,
      ]);
    const stop = button({ action: "stop", label: t("anyone.stop") }, offerGames);
    fill(content, gameCard(terms, status, stop));
    stop.focus();
    showWait();
    seeker
      .find(({ bot }) => showWait(bot))
      .then(
        (match) => {
          sound("turn");
          navigate(`/m/${match}`, "replaceState");
        },
        (error) => {
          toast(wordsFor(error));
          offerGames();
        },
      );
  }

  offerGames();
  return titledFrame("anyone", t("anyone.title"), content);
}

function botOffer(game: GameName, level: number, accept: () => void): HTMLElement {
  const offer = button(
    { action: "bot", label: t("anyone.bot", { name: botName(game, level) }), look: "primary" },
    accept,
  );
  offer.prepend(botFace(game, level) ?? "");
  return offer;
}
