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
import { MatchView } from "./view";

export async function matchPage(id: string, signal: AbortSignal): Promise<HTMLElement> {
  onMatchMoved(id, (to) => navigate(`/m/${to}`, "replaceState"), signal);
  const { transport, update } = await loadMatch(id, signal);
  return new MatchView(new Feed(transport, update, signal), signal).element;
}
