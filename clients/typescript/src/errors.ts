import type { Problem } from "./generated/schema.js";

/** The server refused a request, or could not be reached (`status` 0, `code` "unreachable"). */
export class GamenightError extends Error {
  override readonly name = "GamenightError";
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  readonly field: string | null;
  /** The seconds that the server asked to be left alone, or 0. */
  readonly retryAfter: number;

  constructor(problem: Pick<Problem, "status" | "code" | "detail"> & { field?: string | null }, retryAfter = 0) {
    super(`${problem.code}: ${problem.detail}`);
    this.status = problem.status;
    this.code = problem.code;
    this.detail = problem.detail;
    this.field = problem.field ?? null;
    this.retryAfter = retryAfter;
  }

  /** Whether the same request may succeed later. */
  get temporary(): boolean {
    return [0, 429, 502, 503, 504].includes(this.status);
  }
}

/** The error for a response that is not a success. One from a proxy may not be JSON. */
export async function refusal(response: Response): Promise<GamenightError> {
  const body = await response.json().catch(() => null);
  const problem = body?.code ? body : { code: "http_error", detail: `${response.url} answered ${response.status}.` };
  return new GamenightError({ ...problem, status: response.status }, Number(response.headers.get("Retry-After")) || 0);
}

export function unreachable(url: string, cause: unknown): GamenightError {
  return new GamenightError({ status: 0, code: "unreachable", detail: `No answer from ${url}: ${cause}` });
}
