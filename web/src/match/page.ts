import "./scoreboard.css";
import "./action-bar.css";
import "./drawer.css";
import "./reactions.css";
import "./overlay.css";
import "./stage.css";
import "./notices.css";
import "./layout.css";
import { Feed } from "../api/feed";
import { loadMatch } from "../api/matches";
import { browserTransport } from "../api/transport";
import { MatchView } from "./view";

export async function matchPage(id: string, signal: AbortSignal): Promise<HTMLElement> {
  const { token, update } = await loadMatch(id, signal);
  return new MatchView(new Feed(browserTransport(update.match.id, token, signal), update, signal), signal).element;
}
