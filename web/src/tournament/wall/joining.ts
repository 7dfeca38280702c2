import { server } from "../../api/server";
import { publicLink } from "../../core/address";
import { html } from "../../core/dom";
import { t } from "../../core/text";
import { previewed } from "../../pages/language";
import { qrCode } from "../../pages/share";
import { sideBadge } from "../parts/names";
import type { Public } from "../wire.gen";
import { PagedList } from "./paged-list";
import type { Sheet } from "./pane";

/** The ways in. It fills half the wall at first, and then stays in a corner. */
export function joiningCard({ id, code = "" }: Public): HTMLElement {
  const address = publicLink("").replace(/^https?:\/\/|\/$/g, "");
  return html(
    "div",
    { class: "wall-join" },
    qrCode(publicLink(previewed(`/t/${id}`))),
    html(
      "p",
      {},
      html("small", {}, t("wall.open")),
      html("b", {}, address),
      html("small", {}, t("wall.code")),
      html("strong", { "data-code": code }, `${code.slice(0, 4)} ${code.slice(4)}`),
    ),
    server.private && html("p", { class: "fault" }, t("share.onlyThisMachine")),
  );
}

/** Those who have joined, the latest first, so that a child sees their name arrive. */
export function arrivals(): Sheet {
  const seen = new Set<number>();
  const present = (view: Public): Public["entrants"] => view.entrants.filter(({ exit }) => !exit).reverse();
  const list = new PagedList("arrivals", (view) => {
    const items = present(view).map(({ id }) => html("li", { "data-new": !seen.has(id) }, sideBadge(view, [id])));
    if (view.entrants.some(({ id }) => !seen.has(id))) list.rewind();
    for (const { id } of view.entrants) seen.add(id);
    const title = items.length > 0 ? t("wall.joined", { count: items.length }) : t("wall.nobody");
    return { title, items, content: html("ul", {}, ...items) };
  });
  return list;
}
