/** A refusal. Its code is the server's, or the page's own: "offline" if no answer came. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string = code,
    readonly details: Record<string, string | number> = {},
    /** 0 unless it came as an HTTP answer. */
    readonly status = 0,
  ) {
    super(message);
  }
}
