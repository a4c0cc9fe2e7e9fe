/** What the page needs of a WebSocket. */
export interface Socket {
  onopen: ((event: Event) => void) | null;
  onmessage: ((event: MessageEvent) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  send(text: string): void;
  close(): void;
}

/** The only two ways out of the page. Whoever replaces them stands in for the server. */
export const transport = {
  fetch: (request: Request): Promise<Response> => fetch(request),
  openSocket: (url: string): Socket => new WebSocket(url),
};

export const SERVER = location.origin;
