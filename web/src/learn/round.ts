// A round as it goes. A question that is missed comes once more at the end.
import type { Question } from "./faces";

export interface Round {
  questions: Question[];
  /** How many of them were there from the start. */
  length: number;
  /** The option that was chosen, for each question so far. */
  chosen: number[];
  at: number;
}

export const begin = (questions: Question[]): Round => ({
  questions,
  length: questions.length,
  chosen: [],
  at: 0,
});

export const wasRight = ({ questions, chosen }: Round, index: number): boolean =>
  chosen[index] === questions[index]?.right;

export const rightAtFirst = (round: Round): number =>
  round.chosen.filter((_, index) => index < round.length && wasRight(round, index)).length;

export function answered(round: Round, option: number): Round {
  const { questions, chosen, at, length } = round;
  const question = questions[at];
  if (!question || chosen.length > at) return round;
  const comesAgain = option !== question.right && at < length;
  return {
    ...round,
    chosen: [...chosen, option],
    questions: comesAgain ? [...questions, movedRound(question)] : questions,
  };
}

export const goneOn = (round: Round): Round => ({ ...round, at: round.chosen.length });

/** So that its place doesn't tell the answer. */
function movedRound(question: Question): Question {
  const { options, right } = question;
  const by = 1 + Math.floor(Math.random() * (options.length - 1));
  const moved = [...options.slice(-by), ...options.slice(0, -by)];
  return { ...question, options: moved, right: (right + by) % options.length };
}
