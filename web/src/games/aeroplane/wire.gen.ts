// Code generated from the Go types by go test ./web -update. DO NOT EDIT.

export interface Choice {
  move: string;
  detail: Detail;
}

export interface Choices {
  may_stop: boolean;
  moves: Choice[];
  stuck: StuckPlane[];
}

export interface Danger {
  planes: Threat[];
}

export interface Detail {
  from: number;
  legs?: Leg[];
  crashed?: boolean;
  perched?: boolean;
  turned_back?: boolean;
  bounced?: boolean;
  recalled?: Plane[];
  outcome?: "stop" | "recall" | "pass" | "crash" | "capture" | "perch" | "turnBack" | "bounce" | "finish" | "flight" | "jump" | "takeoff";
}

export interface Illegal {
  /** The rule's number. */
  rule?: number;
  /** A stable name for what is wrong. */
  reason: string;
  /** The field of the obstacle. */
  at?: string;
  message: string;
}

export interface Leg {
  kind: "takeoff" | "forward" | "back" | "jump" | "flight";
  steps: number[];
  captured?: Plane[];
}

export interface Plane {
  seat: "blue" | "yellow" | "green" | "red";
  step: number;
}

export interface StuckPlane {
  step: number;
  illegal: Illegal;
}

export interface Tally {
  extra_roll?: boolean;
  finished?: ("blue" | "yellow" | "green" | "red")[];
}

export interface Threat {
  step: number;
  chance: number;
}
