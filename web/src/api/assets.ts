// What is the same for everyone.
import { request, staticFile } from "./http";

export const textsIn = (wishes: string[]) =>
  request("get", "/api/page/texts", {
    params: { query: { languages: wishes.join() } },
    patience: 30_000,
  });

export const ourPictures = () => request("get", "/api/page/pictures");

export const ourDeck = () => request("get", "/api/page/deck");

export const ourSound = (name: string) => staticFile(`/sounds/${name}.mp3`);

export const ourParts = () => staticFile("/sounds/parts.json");
