import type { ComponentType } from "preact";

/** The pocket edition has no server. It fills this in before the page is drawn. */
export const edition: { isPocket: boolean; HomeNotes?: ComponentType } = { isPocket: false };
