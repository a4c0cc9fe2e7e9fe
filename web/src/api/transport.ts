/** What the page needs of a WebSocket. */
export type Socket = Pick<WebSocket, "onopen" | "onmessage" | "onclose" | "send" | "close">;

/** The only two ways out of the page. Whoever replaces them stands in for the server. */
export const transport = {
  fetch: (request: Request): Promise<Response> => fetch(request),
  openSocket: (url: string): Socket => new WebSocket(url),
};

export const SERVER = location.origin;
