// Getting ready for flight mode, and letting a new version take over between games.
import { address, route } from "../router";
import { keepFiles, missingFiles, nameOf, type Site } from "./site";
import { setStatus, status, statusChange } from "./status";

/** `isIdle` says that no request is under way. */
export function prepareForFlight(site: Site, isIdle: () => boolean): void {
  if (!navigator.serviceWorker || !globalThis.caches || !navigator.locks) {
    setStatus({ flight: "impossible" });
    return;
  }
  followUpdates(site, isIdle);
  let isAtWork = false;
  const prepare = async () => {
    // Python comes first, since a game waits for it.
    if (isAtWork || document.hidden || !(status.isRunning || status.trouble)) return;
    isAtWork = true;
    setStatus({ flight: await keepSite(site) });
    isAtWork = false;
  };
  const stopWaiting = statusChange.watch(() => {
    if (!status.isRunning && !status.trouble) return;
    stopWaiting();
    prepare();
  });
  // An installed app may never be loaded again, so this is also how it learns of a new version.
  document.addEventListener("visibilitychange", prepare);
  addEventListener("online", prepare);
  setInterval(() => status.flight === "no_network" && prepare(), 10_000);
}

async function keepSite(site: Site): Promise<typeof status.flight> {
  const { serviceWorker } = navigator;
  try {
    const known = await serviceWorker.getRegistration();
    const isInstalled = known?.scope === site.folder && !!known.active;
    if (isInstalled) known.update().catch(() => {});
    await keepFiles(site, await missingFiles(site));
    if (isInstalled) return "ready";
    const { installing } = await serviceWorker.register("sw.js", { updateViaCache: "none" });
    if (installing) await settled(installing);
    return !installing || installing.state === "activated" ? "ready" : "no_network";
  } catch (error) {
    const { name } = error as Error;
    if (name === "QuotaExceededError") return "full";
    return name === "SecurityError" || name === "NotSupportedError" ? "impossible" : "no_network";
  }
}

const settled = (worker: ServiceWorker) =>
  new Promise<void>((resolve) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated" || worker.state === "redundant") resolve();
    });
  });

/** A version takes over as a tab comes to the home page or is left there, if all others are there. */
function followUpdates(site: Site, isIdle: () => boolean): void {
  const { serviceWorker, locks } = navigator;
  const lock = `${nameOf(site)} in use`;
  const isHome = () => route().length === 0;
  let release: (() => void) | undefined;
  let held: Promise<unknown> = Promise.resolve();

  const takeOver = async () => {
    await held;
    const registration = await serviceWorker.getRegistration();
    await locks.request(lock, { ifAvailable: true }, (free) => {
      if (free && isHome()) registration?.waiting?.postMessage("take over");
    });
  };
  const follow = () => {
    if (isHome()) {
      release?.();
      release = undefined;
      takeOver().catch(() => {});
    } else if (!release) {
      const atHome = new Promise<void>((resolve) => {
        release = resolve;
      });
      held = locks.request(lock, { mode: "shared" }, () => atHome).catch(() => {});
    }
  };
  address.watch(follow);
  follow();
  document.addEventListener("visibilitychange", () => document.hidden && isIdle() && follow());

  // The first one only takes charge of the version that is open.
  let isInCharge = !!serviceWorker.controller;
  serviceWorker.addEventListener("controllerchange", () => {
    if (isInCharge) location.reload();
    isInCharge = true;
  });
}
