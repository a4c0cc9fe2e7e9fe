import "./learn.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../api/errors";
import type { Deck } from "../api/types";
import { t } from "../texts";
import { Picture } from "../ui/Picture";
import { Problem } from "../ui/work";
import { Asking } from "./Asking";
import { offerSound, type Question } from "./faces";
import { answered, begin, goneOn, type Round, rightAtFirst, wasRight } from "./round";

interface Props {
  deck: Deck;
  questions: Question[];
  /** The answers of a round that is taken up again. */
  chosenBefore?: number[];
  /** Why the last answers are not saved. */
  unsaved: unknown;
  onAnswer(round: Round, question: Question, option: number): void;
  /** The ways on, at the end. */
  children: ComponentChildren;
}

/** A round of questions from the first to the score. It fills a screen whose look is `quiz`. */
export function Quiz({ deck, questions, chosenBefore = [], unsaved, onAnswer, children }: Props) {
  const [round, setRound] = useState(() =>
    chosenBefore.reduce((so, option) => goneOn(answered(so, option)), begin(questions)),
  );
  // Two fingers can land before the next drawing.
  const latest = useRef(round);
  const change = (next: Round) => {
    latest.current = next;
    setRound(next);
  };
  const question = round.questions[round.at];
  const answer = (option: number) => {
    const next = answered(latest.current, option);
    if (!question || next === latest.current) return;
    change(next);
    onAnswer(next, question, option);
  };
  const steps = { number: round.at + 1, of: round.length };
  const isOffline = unsaved instanceof ApiError && unsaved.code === "offline";
  return (
    <>
      <div
        class="quiz-steps"
        role="img"
        aria-label={t(round.at < round.length ? "learn.question" : "learn.once_more", steps)}
      >
        {round.questions.map((_, index) => {
          const look = wasRight(round, index) ? "right" : "wrong";
          const state = index < round.chosen.length ? look : index === round.at ? "now" : "";
          return (
            <i key={index} data-state={state} class={index < round.length ? "" : "quiz-again"} />
          );
        })}
      </div>
      {question ? (
        <Asking
          key={round.at}
          deck={deck}
          question={question}
          chosen={round.chosen[round.at]}
          onAnswer={answer}
          onNext={() => change(goneOn(latest.current))}
        />
      ) : (
        <Done right={rightAtFirst(round)} of={round.length}>
          {isOffline ? <p class="notice">{t("learn.unsaved")}</p> : <Problem error={unsaved} />}
          {children}
        </Done>
      )}
    </>
  );
}

function Done({ right, of, children }: { right: number; of: number; children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    offerSound(right === of ? "cue-win" : "cue-well-played");
  }, []);
  return (
    <section class="panel stack quiz-done">
      <Picture name={right === of ? "trophy" : "rosette"} />
      <h2 ref={heading} tabIndex={-1}>
        {t("learn.score", { right, of })}
      </h2>
      <p>{t(right === of ? "learn.done_all" : "learn.done_some")}</p>
      {children}
    </section>
  );
}
