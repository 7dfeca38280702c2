import "./panels.css";
import "./overlays.css";
import "./notices.css";
import "./layout.css";
import { wordsFor } from "../api/client";
import { Feed } from "../api/feed";
import { loadMatch } from "../api/matches";
import { html } from "../core/dom";
import { t } from "../core/text";
import { messagePage } from "../pages/frame";
import { MatchView } from "./view";

export function matchPage(id: string, signal: AbortSignal): HTMLElement {
  const waiting = html("p", { class: "loading", role: "status" }, t("match.loading"));
  loadMatch(id, signal).then(
    ({ token, update }) => waiting.replaceWith(new MatchView(new Feed(token, update, signal), signal).element),
    (error) => waiting.replaceWith(messagePage(wordsFor(error))),
  );
  return waiting;
}
