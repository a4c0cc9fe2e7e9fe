// Answers that are the same for everyone. `make site` has written them, so they need no Python.
import type { Schemas } from "../api/types";
import { refusal } from "./link";
import { type Site, siteFile } from "./site";

/** Nothing if the app is to answer. */
export function readyMade(site: Site, request: Request): Promise<Response> | undefined {
  const { pathname, searchParams } = new URL(request.url);
  switch (pathname) {
    case "/api/page/texts": {
      const wishes = (searchParams.get("languages") ?? "").toLowerCase().split(",");
      const codes = wishes.map((tag) => tag.split("-")[0] ?? "");
      const code = codes.find((each) => Object.hasOwn(site.languages, each)) ?? "";
      return siteFile(site, `answers/texts-${site.languages[code]}.json`);
    }
    case "/api/page/pictures":
      return siteFile(site, "answers/pictures.json");
    case "/api/page/deck":
      return siteFile(site, "answers/deck.json");
    case "/api/page/print":
      return request.json().then((order) => pdf(site, order));
  }
  return pathname.startsWith("/sounds/") ? siteFile(site, pathname.slice(1)) : undefined;
}

function pdf(site: Site, order: Schemas["PrintOrder"]): Promise<Response> {
  const { game, level, deck, match, paper, language } = order;
  const cards = game === "concerto" ? level : (deck ?? match ?? "standard");
  const path = `print/${game}-${cards}-${paper}-${language}.pdf`;
  return siteFile(site, path).catch(() => refusal("pocket_pdf_needs_network"));
}
