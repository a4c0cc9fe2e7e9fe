import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Snapshot = Schemas["Snapshot"];
export type Update = Schemas["Update"];
/** What the page needs of an update or a snapshot. Its view is always whole. */
export type Step = Pick<Update, "version" | "events" | "view" | "private">;
export type Seat = Schemas["Seat"];
export type TableSummary = Schemas["TableSummary"];
export type NewTable = Schemas["NewTable"];
export type ConcertoView = Schemas["ConcertoTable"];
export type ConcentrationView = Schemas["ConcentrationView"];
export type View = ConcertoView | ConcentrationView;
export type GameEvent = Update["events"][number];
export type GameName = View["game"];
export type Admission = Schemas["Admission"];
export type Move = Omit<Schemas["MoveMessage"], "type">;

export type ConcertoDeck = Schemas["ConcertoDeckData"];
export type Instrument = Schemas["InstrumentData"];
export type Ensemble = Schemas["EnsembleData"];
/** What instruments and ensembles have in common. */
export type Looks = Pick<Instrument | Ensemble, "name" | "picture" | "sound">;
export type PairsDeck = Schemas["PairsDeckData"];
export type PairFace = Schemas["FaceData"];
/** null is the standard 52 cards. */
export type Deck = Schemas["TableDeck"]["deck"];
export type DeckSummary = Schemas["DeckSummary"];
