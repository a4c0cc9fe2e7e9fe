import { Observable } from "./observable";

// Addresses live in the hash, so that the codes in links never reach a server's log.
export const address = new Observable();

/** What the page writes on an entry of the browser's history. */
interface Entry {
  /** One visit to a screen, which Back and Forward return to. */
  visit: number;
  /** The address of the screen before, if that was one of ours. */
  from?: string;
  /** How many layers lie over the screen. Each has an entry of its own, at the same address. */
  layers: number;
}

/** What lies over the screen, lowest first. */
const layers: { close(): void }[] = [];
let shown = location.hash;
/** The browser is on its way back over the entries of layers that have closed. */
let unwinding = false;
/** Where to go once it is through. */
let departure: (() => void) | undefined;

const entry = (): Entry => history.state ?? { visit: 0, layers: 0 };
const stamp = (from?: string): void =>
  history.replaceState({ visit: Math.random(), from, layers: 0 } satisfies Entry, "");

/** `#/table/abc` is `["table", "abc"]`. */
export function route(): string[] {
  return location.hash.split("/").slice(1).filter(Boolean);
}

export const currentVisit = (): number => entry().visit;

/** The path of the screen that led to this one. */
export const cameFrom = (): string | undefined => entry().from;

const pathOf = (hash: string): string => hash.slice(1) || "/";

export function go(path: string, { replace = false } = {}): void {
  depart(() => {
    if (path === pathOf(location.hash)) return;
    const from = replace ? cameFrom() : pathOf(location.hash);
    if (replace) location.replace(`#${path}`);
    else location.hash = path;
    stamp(from);
  });
}

/** Leave this screen for good: by Back if that leads to `path`, so that it is as it was left. */
export function returnTo(path: string): void {
  if (cameFrom() === path) depart(() => history.back());
  else go(path, { replace: true });
}

/** For the click on a link that leaves this screen for good. */
export const returningTo = (path: string) => (event: MouseEvent) => {
  if (!isPlainClick(event)) return;
  event.preventDefault();
  returnTo(path);
};

/** Back calls `close` from now on. The result is to be called when the layer has gone. */
export function addLayer(close: () => void): () => void {
  const layer = { close };
  layers.push(layer);
  // Not at once, so that a layer that replaces another takes over its entry.
  queueMicrotask(settle);
  return () => {
    if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
    queueMicrotask(settle);
  };
}

function closeLayersAbove(count: number): void {
  for (const layer of layers.splice(count).reverse()) layer.close();
}

function depart(leave: () => void): void {
  departure = leave;
  closeLayersAbove(0);
  settle();
}

/** Give the history one entry for each layer, and no more. */
function settle(): void {
  if (unwinding) return;
  const wanted = departure ? 0 : layers.length;
  if (entry().layers > wanted) {
    unwinding = true;
    history.go(wanted - entry().layers);
    return;
  }
  for (let count = entry().layers + 1; count <= wanted; count++) {
    history.pushState({ ...entry(), layers: count } satisfies Entry, "");
  }
  const leave = departure;
  departure = undefined;
  leave?.();
}

function arrive(): void {
  if (!history.state) stamp(pathOf(shown));
  if (location.hash !== shown) closeLayersAbove(0);
  else if (!unwinding) closeLayersAbove(entry().layers);
  shown = location.hash;
  unwinding = false;
  settle();
}

/** A link must not leave the entries of layers behind it. */
function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#"]:not([target])');
  if (!link || !isPlainClick(event) || event.defaultPrevented) return;
  event.preventDefault();
  go(pathOf(link.hash));
}

/** Any other click on a link asks for a new tab or window. */
export const isPlainClick = (event: MouseEvent): boolean =>
  !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);

export function startRouter(): void {
  // The browser would scroll before the screen is drawn.
  history.scrollRestoration = "manual";
  addEventListener("popstate", arrive);
  addEventListener("hashchange", () => address.changed());
  addEventListener("click", followLink);
  shown = location.hash;
  if (!history.state) stamp();
  // A reload leaves the entries of layers that are open no more.
  settle();
}
