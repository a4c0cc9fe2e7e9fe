import type { ComponentType } from "preact";
import type { TableSummary } from "../api/types";

interface Edition {
  /** It has no server, and so no other devices and no PDFs of people's own decks. */
  isPocket: boolean;
  /** This browser has what the edition needs beyond what the page does. */
  isSupported: boolean;
  /** The address of the README, if whoever built the site gave one. */
  readme?: string;
  /** The games as they were last listed, while it is still starting. */
  lastTables?(): TableSummary[] | undefined;
  /** Fails unless the page could be loaded again now. */
  checkHost?(): Promise<void>;
  HomeNotes?: ComponentType<{ place: "top" | "bottom"; mayMove?: boolean }>;
}

/** The pocket edition fills this in before the page is drawn. */
export const edition: Edition = { isPocket: false, isSupported: true };
