// Builds the page into the Python package, where the server and the wheel find it.
import { bundlePage, path } from "./bundling.mjs";
import { OLDEST } from "./oldest.mjs";

await bundlePage("src/main.tsx", path("../src/ricordo/server/static"), OLDEST);
