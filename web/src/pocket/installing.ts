// A place on the home screen, and the browser's promise to keep what is stored.
import { address, route } from "../router";
import { setStatus, statusChange } from "./status";

type Offer = Event & { prompt(): Promise<unknown> };

let offer: Offer | undefined;

/** How Ricordo gets to the home screen here, unless it is there. */
export function wayToInstall(): "button" | "ios" | "menu" | undefined {
  const { standalone } = navigator as { standalone?: boolean };
  if (standalone || matchMedia("(display-mode: standalone)").matches) return undefined;
  if (offer) return "button";
  // Safari on a Mac knows the word too, but has no touch screen.
  return standalone === false && navigator.maxTouchPoints > 0 ? "ios" : "menu";
}

export async function install(): Promise<void> {
  const taken = offer;
  offer = undefined; // it serves only once
  await taken?.prompt();
  statusChange.changed();
}

export function watchInstalling(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event as Offer;
    statusChange.changed();
  });
  const note = (answer?: Promise<boolean>) =>
    answer?.then((isPersistent) => setStatus({ isPersistent })).catch(() => {});
  const ask = () => note(navigator.storage?.persist?.());
  note(navigator.storage?.persisted?.());
  addEventListener("appinstalled", ask);
  // Firefox puts the question to the player, so it waits until there is something to keep.
  const stopWatching = address.watch(() => {
    if (!["table", "decks", "progress"].includes(route()[0] ?? "")) return;
    stopWatching();
    ask();
  });
}
