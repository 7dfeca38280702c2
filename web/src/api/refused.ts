import type { Problem } from "./types";
import type { Refusal } from "./wire.gen";

/** The back end has answered, and said no. Any other error means that it could not be reached. */
export class Refused extends Error {
  constructor(readonly problem: Refusal & Partial<Problem>) {
    super(problem.detail);
  }
}

export function refusedWith(error: unknown, code: string): boolean {
  return error instanceof Refused && error.problem.code === code;
}

/** Whether the server's disk has refused a change, which it will take once its host has seen to that. */
export function refusedByDisk({ problem }: Refused): boolean {
  return problem.status === 507;
}

/** A server that cannot reach its database counts as unreachable itself. */
export function errorFor(problem: Problem): Error {
  return problem.status === 503 ? new Error(problem.detail) : new Refused(problem);
}
