// From taps, keys and typed words to moves. Whether a move is allowed is the server's to say.
import actionVerbs from "../../../../src/ricordo/assets/action_verbs.json";
import { ApiError } from "../../api/errors";
import { announce } from "../../device/announcer";
import { t } from "../../texts";
import type { Session } from "../link/session";
import { soundFace } from "../playback/sounds";
import { isDoubleTap } from "../playback/timing";
import { describe, request } from "../words/describe";
import { moveWithinSheet } from "./focus";

const VERBS: Record<string, string> = actionVerbs;
const ON_A_CELL = new RegExp(`^(?:(flip|${Object.values(VERBS).join("|")}) +)?([a-z]) ?(\\d+)$`);

/** The signs that ask for something. They need no Enter. */
const SIGNS = new Map<string, (session: Session) => void>([
  ["?", ({ scene, playback }) => announce(...describe(scene), playback.busy ? "" : request(scene))],
  [".", ({ playback }) => playback.repeat()],
  ["!", ({ playback }) => playback.tellSecret()],
]);

/** The move that choosing this cell means now. */
export const moveAt = ({ scene }: Session, cell: string): string =>
  `${VERBS[scene.view.phase] ?? "flip"} ${cell}`;

export function chooseCell(session: Session, cell: string, byKey = false): void {
  const { scene, playback } = session;
  const { view } = scene;
  const { timing } = playback;
  const move = moveAt(session, cell);
  const card = view.up[cell];
  const gone = view.game === "concentration" && view.empty.includes(cell);
  if (playback.busy) {
    if (!card && !gone && playNext(session, move)) return;
    if (byKey && timing.waitsForTap) timing.goOn();
    else timing.tap(!!scene.verdict);
  } else if (card && !scene.legalMoves.includes(move)) soundFace(scene.face(card));
  // An empty cell shows why nothing happens. For any other that is refused, the server says why.
  else if (scene.legalMoves.length && !gone && !isDoubleTap(timing.tappedAt)) play(session, move);
}

function play(session: Session, move: string): void {
  if (session.pending) session.playback.nextMove ??= move;
  else session.play(move);
}

/** When your own flip waits for a tap and your turn goes on, choosing the next card is that tap. */
function playNext({ scene, playback }: Session, move: string): boolean {
  if (!playback.timing.waitsForTap || scene.verdict || !scene.isMine(scene.view.to_move)) {
    return false;
  }
  playback.nextMove = move;
  playback.timing.goOn();
  return true;
}

/** Make the move that was chosen a moment early, if it still means what it meant then. */
export function catchUpWithFingers(session: Session): void {
  const { scene, playback } = session;
  const move = playback.nextMove;
  if (!move || playback.busy || session.pending) return;
  playback.nextMove = null;
  if (!session.problem && scene.legalMoves.includes(move)) session.play(move);
}

/** The keys that act at once. Outside the move field, digits do too, and a letter leads there. */
export function shortcut(session: Session, event: KeyboardEvent): void {
  const { key } = event;
  // AltGr, which some keyboards need for signs, counts as Control and Alt together.
  if (event.metaKey || event.ctrlKey !== event.altKey) return;
  const typing = event.target instanceof HTMLInputElement;
  if (SIGNS.has(key) || (!typing && /^[0-3]$/.test(key))) {
    event.preventDefault();
    if (!event.repeat) typed(session, key);
  } else if (!typing && /^[a-z-]$/i.test(key)) document.getElementById("move")?.focus();
  else if (!typing) moveWithinSheet(event);
}

/** Act on what was typed. What can't be done now is refused, never kept for a later turn. */
export function typed(session: Session, text: string): void {
  const { scene, playback } = session;
  const words = text.normalize("NFKC").trim().toLowerCase();
  const sign = SIGNS.get(words);
  const unmark = /^(?:-|unmark)\s*([a-z]\d+)$/.exec(words)?.[1];
  if (sign) sign(session);
  else if (unmark) takeMarkOff(session, `unmark ${unmark.toUpperCase()}`);
  else if (!words && playback.timing.waitsForTap) playback.timing.goOn();
  else if (!words && playback.busy) playback.timing.tap(!!scene.verdict);
  else if (words) {
    const move = moveFor(session, words);
    if (!playback.busy && move) play(session, move);
    else if (!playback.busy) session.complain(new ApiError("unknown_move", "", { move: text }));
    else if (!move || !playNext(session, move)) announce(t("table.not_yet"));
  }
}

function takeMarkOff(session: Session, move: string): void {
  const { held, secrets, view } = session.scene;
  const owners = held.filter((seat) => secrets[seat]?.legal_moves.includes(move));
  session.play(move, owners.find((seat) => seat === view.to_move) ?? owners[0] ?? held[0]);
}

function moveFor(session: Session, words: string): string | undefined {
  const { offer, legalMoves, view } = session.scene;
  const [, verb, row, column] = ON_A_CELL.exec(words) ?? [];
  const cell = `${row}${column}`.toUpperCase();
  if (row) return verb ? `${verb} ${cell}` : moveAt(session, cell);
  const pass = view.phase === "look" ? "ready" : "skip";
  if (["0", pass, t(`table.${pass}`).toLowerCase()].includes(words)) return pass;
  const ensemble = offer[Number(words) - 1];
  return ensemble ? `keep ${ensemble}` : legalMoves.find((move) => move === words);
}
