// Answers are kept on the device until the server has them, so a lost network loses none.
import { ApiError } from "../api/errors";
import { addAnswers } from "../api/learning";
import type { Schemas } from "../api/types";
import { randomHex } from "../decks/own";
import { recall, remember } from "../device/storage";

type Reply = Schemas["Reply"];
type Waiting = [profile: string, reply: Reply];

const AT_ONCE = 200;
const waiting = () => recall<Waiting[]>("answers", []);
let sending: Promise<unknown> = Promise.resolve();

export function saveAnswer(profile: string, answer: Omit<Reply, "id">): Promise<void> {
  remember("answers", [...waiting(), [profile, { ...answer, id: randomHex(8) }]]);
  return sendAnswers();
}

/** It fails if any are left. Calls take turns, so that answers are dated in their order. */
export function sendAnswers(): Promise<void> {
  const sent = sending.then(sendAll);
  sending = sent.catch(() => {});
  return sent;
}

async function sendAll(): Promise<void> {
  for (let [first] = waiting(); first; [first] = waiting()) {
    const [profile] = first;
    const own = waiting().flatMap(([owner, reply]) => (owner === profile ? reply : []));
    const replies = own.slice(0, AT_ONCE);
    const refusal = await addAnswers(profile, replies).catch(ifFinal);
    const isLeft = ([, { id }]: Waiting) => !replies.some((reply) => reply.id === id);
    remember("answers", waiting().filter(isLeft));
    if (refusal && refusal.code !== "no_profile") throw refusal;
  }
}

/** Those of a player who is deleted, or has no room for more, would block all that follow. */
function ifFinal(error: unknown): ApiError {
  const isFinal =
    error instanceof ApiError && ["no_profile", "too_many_answers"].includes(error.code);
  if (!isFinal) throw error;
  return error;
}
