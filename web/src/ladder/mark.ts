import "./mark.css";
import { html } from "../core/dom";
import { icon } from "../core/icons";
import { t } from "../core/text";

export const unaidedMark = (): HTMLElement => html("span", { class: "unaided" }, icon("star"), t("ladder.unaided"));
