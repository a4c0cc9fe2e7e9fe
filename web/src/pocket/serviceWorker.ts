// Answers for one version of the site from the device. It installs only with all of that version.
import { dropOtherVersions, keepFiles, type Listing, missingFiles, siteFile } from "./site";

interface Happening {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const LISTING: Listing;
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: Happening) => void): void;
};

const site = { ...LISTING, folder: self.registration.scope };

self.addEventListener("install", (event) => {
  event.waitUntil(missingFiles(site).then((paths) => keepFiles(site, paths)));
});

// A page has found that no tab is in a game.
self.addEventListener("message", (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener("activate", (event) => {
  const { installing, waiting } = self.registration;
  // A still newer version may be putting its files beside ours.
  const tidying = installing || waiting ? null : dropOtherVersions(site);
  event.waitUntil(Promise.all([self.clients.claim(), tidying]));
});

self.addEventListener("fetch", (event) => {
  const { method, cache, url, mode } = event.request;
  const [address = ""] = url.split(/[?#]/);
  const path = address.slice(site.folder.length).replace(/^index\.html$/, "");
  const isOurs = address.startsWith(site.folder) && Object.hasOwn(site.files, path);
  // That is `siteFile` in a page or a worker, which keeps what it gets by itself.
  const isDownload = cache === "no-cache" && mode === "cors" && !event.request.destination;
  if (method === "GET" && isOurs && !isDownload) event.respondWith(siteFile(site, path));
});
