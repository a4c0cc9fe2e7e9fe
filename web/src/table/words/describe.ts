// All that is in sight now, in words. Nothing here tells of the past.
import type { ConcentrationView, ConcertoView, View } from "../../api/types";
import { cellName, shapeOf } from "../../cards/fit";
import { listOf, t } from "../../texts";
import type { Scene } from "../scene";

/** The instruments of the ensemble being tried, each with the card that fills its place. */
function placesOf(scene: Scene, view: View): [need: string, filler?: string | null][] {
  if (view.game !== "concerto") return [];
  const hand = view.hands[view.to_move ?? -1];
  return hand ? scene.ensemble(hand).needs.map((need, place) => [need, view.places[place]]) : [];
}

export const standIns = (scene: Scene, view = scene.view): string[] =>
  placesOf(scene, view).flatMap(([need, filler]) =>
    filler && filler !== need
      ? t("say.stands_for", { joker: scene.label(filler), instrument: scene.label(need) })
      : [],
  );

export function stillNeeded(scene: Scene): string {
  const places = placesOf(scene, scene.view);
  const open = places.flatMap(([need, filler]) => (filler ? [] : scene.label(need)));
  return open.length ? t("table.still_needed", { needs: open.join(", ") }) : "";
}

export const needsOf = (scene: Scene, id: string): string =>
  scene
    .ensemble(id)
    .needs.map((need) => scene.label(need))
    .join(", ");

export const offerInWords = (scene: Scene): string =>
  scene.offer
    .map((id, index) => {
      const { title, points } = scene.ensemble(id);
      const values = { number: index + 1, ensemble: title, needs: needsOf(scene, id) };
      return t("table.offer_line", { ...values, points: t("points", { count: points }) });
    })
    .join(" ");

export function peekInWords(scene: Scene): string {
  const { cell = "", card = "" } = scene.peek ?? {};
  return t("say.spied_card", { cell, card: scene.face(card).label });
}

export function whoseTurn(scene: Scene): string {
  const { to_move } = scene.view;
  if (to_move === null) return "";
  if (scene.isMine(to_move) && !scene.isShared) return t("table.your_turn");
  return t("say.turn_started", { name: scene.name(to_move) });
}

export const mustUnmark = ({ view, legalMoves }: Scene): boolean =>
  view.phase === "coordinates" && !legalMoves.some((move) => move.startsWith("mark"));

/** What the player to move may do, if they are at this device. */
export function instruction(scene: Scene): string {
  const { view, legalMoves } = scene;
  if (!legalMoves.length) return "";
  if (view.phase === "spy" && scene.isShared) return t("table.do.spy_hold");
  if (mustUnmark(scene)) return t("table.do.unmark_first");
  const second =
    view.game === "concentration" && view.phase === "flip" && Object.keys(view.up).length > 0;
  return t(`table.do.${second ? "second" : view.phase}`);
}

/** What is asked now, with the choices that the eye would find by itself; or how the game ended. */
export function request(scene: Scene): string {
  const { view, legalMoves } = scene;
  if (view.to_move === null) return finalScore(scene);
  const asked = instruction(scene);
  if (!asked) return "";
  // No turn starts between one player's choice or look and the next one's.
  const unnamed = scene.isShared && (view.phase === "keep" || view.phase === "look");
  const parts = [unnamed ? `${scene.name(view.to_move)}: ${asked}` : asked];
  if (scene.offer.length) {
    parts.push(scene.hidesOffer ? t("table.offer_hint") : offerInWords(scene));
  }
  if (view.game === "concerto" && mustUnmark(scene)) {
    parts.push(t("table.own_marks", { cells: listOf(view.marks[view.to_move] ?? []) }));
  }
  if (legalMoves.includes("skip")) parts.push(t("table.skip_hint"));
  if (legalMoves.includes("ready")) parts.push(t("table.ready_hint"));
  return parts.join(" ");
}

/** A longer list of winners would make a heading that pushes the scores away. */
const LETTERS_IN_A_HEADING = 40;

export function outcome(scene: Scene, mostLetters = LETTERS_IN_A_HEADING): string {
  const { seats, winners, status, turn_count, is_over } = scene.table;
  // The last move can get here before the word on who won.
  if (!is_over) return t("table.stopped");
  if (scene.isTogether) return t("say.together", { score: scoreInWords(scene) });
  if (seats.length === 1) {
    return status === "ended" ? t("table.stopped") : t("say.solo", { count: turn_count });
  }
  const names = listOf(winners.map((seat) => scene.name(seat)));
  if (winners.length < 2) return t("say.wins", { name: names });
  return t(winners.length > 2 && names.length > mostLetters ? "say.tie_of_many" : "say.tie", {
    names,
    count: winners.length,
  });
}

function finalScore(scene: Scene): string {
  const { is_over, status, seats } = scene.table;
  if (!is_over) return "";
  const scores = scene.isTogether ? [] : seats.map((_, seat) => `${scoreLine(scene, seat)}.`);
  const result = outcome(scene, Infinity);
  if (status !== "ended") return [result, ...scores].join(" ");
  const winner = seats.length > 1 ? [result] : [];
  return [t("say.game_over.ended"), ...winner, ...scores].join(" ");
}

/** With no seat, everyone's added up. */
export function scoreInWords({ view }: Scene, seat?: number): string {
  const count = seat === undefined ? view.scores.reduce((a, b) => a + b) : (view.scores[seat] ?? 0);
  return t(view.game === "concerto" ? "points" : "pairs", { count });
}

/** The score that this seat plays for. */
export const scoreLine = (scene: Scene, seat: number): string =>
  scene.isTogether
    ? t("table.together", { score: scoreInWords(scene) })
    : `${scene.name(seat)}: ${scoreInWords(scene, seat)}`;

/** The tokens on a cell. */
export function tokensOn(scene: Scene, cell: string): string[] {
  const { view } = scene;
  if (view.game !== "concerto") return [];
  const frozenBy = view.silenced[cell];
  const markers = view.marks.flatMap((marks, seat) => (marks.includes(cell) ? seat : []));
  return [
    ...(frozenBy === undefined ? [] : [t("table.frozen_by", { name: scene.name(frozenBy) })]),
    ...markers.map((seat) => t("table.marked_by", { name: scene.name(seat) })),
  ];
}

function cellsOf({ size, columns }: View): string[] {
  return Array.from({ length: size }, (_, at) => cellName(Math.floor(at / columns), at % columns));
}

function shape({ view }: Scene): string {
  const { rows, columns } = shapeOf(view.size, view.columns);
  return t("table.shape", { rows, columns, last: cellsOf(view).pop() ?? "" });
}

function cardsUp(scene: Scene): string {
  const up = Object.entries(scene.view.up);
  const cards = up.map(([cell, card]) => `${cell}, ${scene.face(card).label}`).join("; ");
  return cards && t("table.cards_up", { cards });
}

/** What a player who has just come to the table needs to know before their first move. */
export const arrival = (scene: Scene): string[] => [
  shape(scene),
  whoseTurn(scene),
  cardsUp(scene),
  scene.isMine(scene.view.to_move) ? stillNeeded(scene) : "",
];

/** All that a sighted player sees now, with what changes fastest first. */
export function describe(scene: Scene): string[] {
  const { view } = scene;
  return [
    scene.verdict || whoseTurn(scene),
    cardsUp(scene) || t("table.none_up"),
    ...(view.game === "concerto" ? tryAndTokens(scene, view) : [gaps(view)]),
    scene.isTogether ? `${scoreLine(scene, 0)}.` : "",
    ...view.scores.map((_, seat) => playerInWords(scene, seat)),
    shape(scene),
  ].filter(Boolean);
}

function tryAndTokens(scene: Scene, view: ConcertoView): string[] {
  const withTokens = cellsOf(view).filter((cell) => tokensOn(scene, cell).length);
  return [
    ...standIns(scene),
    stillNeeded(scene),
    view.one_more ? t("say.one_more_held") : "",
    ...withTokens.map((cell) => `${cell}: ${tokensOn(scene, cell).join(", ")}.`),
    `${t("table.pile", { count: view.pile })}, ${t("table.supply", { count: view.supply })}.`,
  ];
}

/** The empty cells, or the others once they are fewer. */
function gaps(view: ConcentrationView): string {
  const left = cellsOf(view).filter((cell) => !view.empty.includes(cell));
  if (!view.empty.length || !left.length) return "";
  return left.length < view.empty.length
    ? t("table.cards_left", { cells: left.join(", ") })
    : t("table.empty_cells", { cells: view.empty.join(", ") });
}

function playerInWords(scene: Scene, seat: number): string {
  const { view } = scene;
  const facts = [scene.isTogether ? scene.name(seat) : scoreLine(scene, seat)];
  if (view.game === "concerto" && !scene.isTogether) {
    facts.push(t("table.completed", { count: view.completed[seat]?.length ?? 0, goal: view.goal }));
  }
  if (scene.isAway(seat)) facts.push(t("table.away"));
  if (scene.seat(seat).stand_in) facts.push(t("table.stand_in"));
  return `${facts.join(", ")}. ${holdings(scene, seat)}`.trim();
}

function holdings(scene: Scene, seat: number): string {
  const { view } = scene;
  if (view.game === "concentration") {
    const pairs = (view.taken[seat] ?? []).map((pair) => scene.label([...pair].sort()[0] ?? ""));
    return pairs.length ? t("table.taken", { cards: pairs.join(", ") }) : "";
  }
  const hand = view.hands[seat];
  if (!hand) return "";
  const { title, points } = scene.ensemble(hand);
  return `${title}, ${t("points", { count: points })}: ${needsOf(scene, hand)}.`;
}
