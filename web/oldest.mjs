/** The oldest browsers that the page is built for and checked against, by esbuild's names. */
export const OLDEST = { safari: "15.4", ios: "15.4", chrome: "108", firefox: "115" };
/** For the pocket edition, which needs Pyodide too. */
export const OLDEST_FOR_POCKET = { safari: "16.4", ios: "16.4", chrome: "112", firefox: "115" };
