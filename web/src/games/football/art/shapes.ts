import { type Child, svg } from "../../../core/dom";
import type { Point } from "../../pointer";
import { translate } from "../view";

// Every class of this game starts with "fb-", to stay clear of the site's.

export const shape = (look: string, d: string): SVGPathElement => svg("path", { class: `fb-${look}`, d });
export const disc = (look: string, r: number): SVGCircleElement => svg("circle", { class: `fb-${look}`, r });
export const group = (look: string, ...children: Child[]): SVGGElement =>
  svg("g", { class: `fb-${look}` }, ...children);
export const placed = (at: Point, ...children: Child[]): SVGGElement =>
  svg("g", { transform: translate(at) }, ...children);
