// Rules for dependency-cruiser: the page's imports point down this list, and never in a circle.
const ORDER = [
  "pocket/",
  "main.tsx",
  "App.tsx",
  "table/view/",
  "table/seats/",
  "table/input/",
  "table/link/",
  "table/playback/",
  "table/words/",
  "table/scene.ts",
  "later.tsx",
  "elsewhere.ts",
  "classes/",
  "lobby/",
  "train/",
  "learn/",
  "daily/",
  "album/",
  "little/",
  "home/",
  "progress/",
  "backup/",
  "review/",
  "decks/",
  "print/",
  "guide/",
  "stage/",
  "cards/",
  "ui/",
  "device/",
  "texts.ts",
  "api/",
  "router.ts",
  "observable.ts",
].map((place) => `^src/${place}`);

const rules = [
  ...ORDER.slice(1).map((place, index) => ({
    name: "imports-point-down",
    from: { path: place },
    to: { path: ORDER.slice(0, index + 1) },
  })),
  { name: "every-folder-is-listed", from: {}, to: { path: "^src/", pathNot: ORDER } },
  {
    name: "only-api-makes-requests",
    from: { path: "^src/", pathNot: "^src/(api|pocket)/" },
    to: { path: ["^src/api/(http|transport)", "openapi-fetch"] },
  },
  { name: "no-circles", from: {}, to: { circular: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: { tsPreCompilationDeps: true, doNotFollow: "node_modules" },
};
