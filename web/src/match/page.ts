import "./scoreboard.css";
import "./action-bar.css";
import "./drawer.css";
import "./reactions.css";
import "./overlay.css";
import "./stage.css";
import "./notices.css";
import "./layout.css";
import { Feed } from "../api/feed";
import { loadMatch, onMatchMoved } from "../api/matches";
import { navigate } from "../core/navigation";
import { loadExtras } from "../pages/load-extras";
import { MatchView } from "./view";

export async function matchPage(id: string, signal: AbortSignal): Promise<HTMLElement> {
  onMatchMoved(id, (to) => navigate(`/m/${to}`, "replaceState"), signal);
  const { transport, update } = await loadMatch(id, signal);
  const view = new MatchView(new Feed(transport, update, signal), signal);
  const { tournament } = update.match;
  // A match can be played without its tournament's additions.
  if (tournament)
    loadExtras(signal)
      .then(({ attendMatch }) => attendMatch(view, tournament.id))
      .catch(() => {});
  return view.element;
}
