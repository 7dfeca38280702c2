import { request } from "../api/client";
import { privatePath } from "../api/keys";
import { hasServer, server } from "../api/server";
import { publicLink } from "../core/address";
import { button } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { html, setAttributes, svg } from "../core/dom";
import { copyField } from "../core/files";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import { rowsOnDevice } from "../device/lists";

/** This is the server's limit. A longer link, such as one with a pitch in it, goes without a code. */
const MAX_QR_LENGTH = 300;

export function qrCode(link: string): SVGSVGElement {
  const picture = svg("svg", { class: "qr", role: "img", "aria-label": t("share.qr") });
  const draw = (rows: boolean[][]): void => {
    const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    setAttributes(picture, { viewBox: `0 0 ${rows.length} ${rows.length}` });
    picture.append(svg("path", { d: squares.join("") }));
  };
  request<boolean[][]>("POST", "/site/qr", "", { text: link }).then(draw, () => picture.remove());
  return picture;
}

async function copy(field: HTMLInputElement): Promise<void> {
  toast((await copyField(field)) ? t("share.copied") : t("share.copyByHand"));
}

/** Offers a link as a QR code and as text. */
export function sharing(path: string, ...beside: Node[]): HTMLElement {
  const url = publicLink(path);
  const field = html("input", {
    type: "text",
    readonly: true,
    value: url,
    name: "link",
    "aria-label": t("share.link"),
  });
  // Closing the share sheet rejects, and needs no answer.
  const send = (): Promise<void> => navigator.share({ url }).catch(() => {});
  return html(
    "div",
    { class: "sharing" },
    hasServer && url.length <= MAX_QR_LENGTH && qrCode(url),
    html(
      "div",
      {},
      ...beside,
      field,
      html(
        "div",
        { class: "buttons" },
        button({ action: "copy", label: t("share.copy"), icon: "link" }, () => copy(field)),
        "share" in navigator && button({ action: "share", label: t("share.send") }, send),
      ),
    ),
    server.host === "file" && html("p", { class: "hint" }, t("share.onlyThisFile")),
    server.private && html("p", { class: "fault" }, t("share.onlyThisMachine")),
  );
}

export async function openPrivateLink(path: string, token: string): Promise<HTMLElement> {
  const staying = (await rowsOnDevice(token)).some(({ outcome }) => !outcome);
  return openDialog(
    t("share.device"),
    html("p", {}, t("share.device.detail")),
    sharing(privatePath(path, token)),
    staying && html("p", { class: "hint" }, t("share.device.staying")),
  );
}
