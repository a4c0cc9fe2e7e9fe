import { ourPictures } from "../api/assets";

// Every picture is in memory before play, so that no request can tell which card was turned up.
const urls = new Map<string, string>();

export async function loadPictures(): Promise<void> {
  const drawings = await ourPictures();
  for (const [name, svg] of Object.entries(drawings)) {
    urls.set(name, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  }
}

/** Fetch a deck's own picture. If it is not to be had, the card shows words instead. */
export async function loadPicture(
  name: string,
  from: (name: string) => Promise<Blob>,
): Promise<void> {
  if (urls.has(name)) return;
  const blob = await from(name).catch(() => null);
  if (blob) urls.set(name, URL.createObjectURL(blob));
}

export const pictureUrl = (name: string): string | undefined => urls.get(name);
