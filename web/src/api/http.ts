// Requests, typed from the OpenAPI document: a wrong path, parameter or body doesn't compile.
import createClient, {
  type ClientPathsWithMethod,
  type ParamsOption,
  type RequestBodyOption,
} from "openapi-fetch";
import { ApiError } from "./errors";
import type { paths } from "./schema";
import { SERVER, transport } from "./transport";

type Method = "get" | "post" | "put" | "patch" | "delete";
type Path<M extends Method> = ClientPathsWithMethod<typeof client, M>;

interface Sending {
  token?: string | null;
  /** Give up after this many milliseconds. */
  patience?: number;
}
type Given<Route> = ParamsOption<Route> & RequestBodyOption<Route> & Sending;
/** May be left out only if the route needs nothing. */
type Options<Route> = Record<never, never> extends Given<Route> ? [Given<Route>?] : [Given<Route>];

// Not openapi-fetch's own type for answers, which turns a pair into a list of any length.
type Json<Reply> = Reply extends { content: { "application/json": infer Data } } ? Data : undefined;
type Answer<Route> = Route extends { responses: infer Replies }
  ? Json<Replies[keyof Replies & (200 | 201 | 204)]>
  : never;

/** For a request that someone has pressed a button for, and can press it for again. */
export const PATIENT = { patience: 10_000 };

const client = createClient<paths>({
  baseUrl: SERVER,
  fetch: send,
  bodySerializer: (body: unknown) => (body instanceof Blob ? body : JSON.stringify(body)),
});

/** A route's answer, or an ApiError. */
export async function request<M extends Method, P extends Path<M>>(
  method: M,
  path: P,
  ...[options]: Options<paths[P][M]>
): Promise<Answer<paths[P][M]>> {
  const text = await (await call(method, path, options)).text().catch(offline);
  return text ? JSON.parse(text) : (undefined as Answer<paths[P][M]>);
}

/** The same, for an answer that is wanted as a file. */
export async function download<M extends Method, P extends Path<M>>(
  method: M,
  path: P,
  ...[options]: Options<paths[P][M]>
): Promise<Blob> {
  return (await call(method, path, options)).blob().catch(offline);
}

/** A file that is served as it lies, and so is not in the OpenAPI document. */
export async function staticFile(path: string): Promise<Blob> {
  return (await send(new Request(SERVER + path))).blob().catch(offline);
}

async function call(method: Method, path: string, options: Sending & { body?: unknown } = {}) {
  const { token, patience, ...given } = options;
  const giveUp = new AbortController();
  if (patience) setTimeout(() => giveUp.abort(), patience);
  const headers = {
    Authorization: token ? `Bearer ${token}` : null,
    // Taken off, so that a file goes with its own type.
    ...(given.body instanceof Blob && { "Content-Type": null }),
  };
  // The body is left unread, since failing to read it must count as "offline" too.
  const init = { ...given, headers, signal: giveUp.signal, parseAs: "stream" };
  return (await client.request(method, path as never, init as never)).response;
}

async function send(request: Request): Promise<Response> {
  const response = await transport.fetch(request).catch(offline);
  if (response.ok) return response;
  // An answer that isn't ours comes from a proxy, which has its own limit or whose server is down.
  const refusal = await response
    .json()
    .catch(() => (response.status === 413 ? { code: "request_too_large" } : offline()));
  throw new ApiError(refusal.code, refusal.message, refusal.details, response.status);
}

function offline(): never {
  throw new ApiError("offline");
}
