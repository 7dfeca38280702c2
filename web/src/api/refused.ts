import type { Problem } from "./types";

/** The server has answered, and said no. Any other error means that it could not be reached. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

export function refusedWith(error: unknown, code: string): boolean {
  return error instanceof Refused && error.problem.code === code;
}

/** A server that cannot reach its database counts as unreachable itself. */
export function errorFor(problem: Problem): Error {
  return problem.status === 503 ? new Error(problem.detail) : new Refused(problem);
}
