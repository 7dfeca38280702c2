import { t } from "../../../core/text";
import type { Offer } from "../../contract";
import type { Controls } from "./controls";
import type { Stage } from "./stage";

/** What a line-up or a turn has to work with while a person makes it. */
export interface Session {
  stage: Stage;
  controls: Controls;
  offer: Offer;
  /** Plays a move, and leaves the pieces where the player has put them. */
  play(move: string): void;
}

/** Asks the server what is wrong with a move, and shows the answer. */
export async function explainMove({ stage, offer }: Session, move: string, tapped: string): Promise<void> {
  if (offer.offline?.()) return stage.refuse(t("offline.refused"), tapped);
  const { illegal } = await offer.preview(move);
  if (illegal) stage.refuse(illegal, tapped);
}
