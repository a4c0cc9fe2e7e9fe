import { render } from "preact";
import { ApiError } from "../api/errors";
import { transport } from "../api/transport";
import { recall } from "../device/storage";
import { edition } from "../ui/edition";
import { prepareForFlight } from "./flight";
import { HomeNotes } from "./HomeNotes";
import { watchInstalling } from "./installing";
import { keepLastTables, lastTables } from "./lastTables";
import { Link } from "./link";
import type { ToWorker } from "./messages";
import { readyMade } from "./readyMade";
import { StatusBar } from "./StatusBar";
import { addressOf, isHostThere, nameOf, type Site } from "./site";
import { Tabs } from "./tabs";

declare const README: string;

edition.isPocket = true;
edition.readme = README;
edition.HomeNotes = HomeNotes;
// These came to Safari with the last that Pyodide needs.
edition.isSupported = ["WebAssembly", "DecompressionStream", "OffscreenCanvas"].every(
  (name) => name in globalThis,
);

if (edition.isSupported) {
  const listing = JSON.parse(document.getElementById("listing")?.textContent ?? "");
  const site: Site = { ...listing, folder: new URL(".", location.href).href };
  const startWorker = () => {
    const worker = new Worker(addressOf(site, "worker.js"), { type: "module" });
    worker.postMessage({ kind: "load", site } satisfies ToWorker);
    return worker;
  };
  const link: Link = new Link((message) => tabs.send(message));
  const channel = new BroadcastChannel(nameOf(site));
  const tabs = new Tabs({ channel, startWorker, botPause: recall("bot-pause", null) }, link);
  transport.fetch = (request) => readyMade(site, request) ?? link.fetch(request);
  transport.openSocket = (url) => link.openSocket(url);

  edition.lastTables = lastTables;
  edition.checkHost = async () => {
    if (!(await isHostThere(site))) throw new ApiError("pocket_no_network");
  };

  keepLastTables();
  prepareForFlight(site, () => link.isIdle);
  watchInstalling();
  render(<StatusBar site={site} />, document.body.appendChild(document.createElement("div")));
} else document.querySelector(".too-old")?.classList.remove("too-old");
