import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../api/errors";
import { newRound } from "../api/learning";
import type { Deck } from "../api/types";
import { recall } from "../device/storage";
import { soloist } from "../home/soloist";
import { returningTo } from "../router";
import { t } from "../texts";
import { Picture } from "../ui/Picture";
import { Screen } from "../ui/Screen";
import { Loaded, Problem, useLoad } from "../ui/work";
import { Asking } from "./Asking";
import { fetchSound, loadOwnPictures, offerSound, type Question, type Way } from "./faces";
import { profileToWrite } from "./learner";
import { saveAnswer, sendAnswers } from "./outbox";
import { answered, begin, goneOn, rightAtFirst, wasRight } from "./round";

/** The ways in which this device's players have chosen to be asked about a deck. None means all. */
export const chosenWays = (deck: string) => recall<Way[]>(`ways.${deck}`, []);

async function load(id: string) {
  const profile = await profileToWrite(soloist());
  const { deck, questions } = await newRound(id, profile, chosenWays(id));
  // Ahead of need, so that a round goes on without the network.
  for (const { sound } of questions) if (sound) fetchSound(sound);
  await loadOwnPictures(deck);
  return { profile, deck, questions };
}

export function RoundScreen({ id }: { id: string }) {
  const [count, setCount] = useState(0);
  const loading = useLoad(() => load(id), count);
  return (
    <Screen title={t("learn.round")} back={`/learn/${id}`} look="quiz">
      <Loaded from={loading}>
        {(loaded) => <Playing id={id} {...loaded} onAgain={() => setCount(count + 1)} />}
      </Loaded>
    </Screen>
  );
}

interface Props {
  id: string;
  profile: string;
  deck: Deck;
  questions: Question[];
  onAgain(): void;
}

function Playing({ id, profile, deck, questions, onAgain }: Props) {
  const [round, setRound] = useState(() => begin(questions));
  // Two fingers can land before the next drawing.
  const latest = useRef(round);
  const [unsaved, setUnsaved] = useState<unknown>();
  const track = (saving: Promise<void>) => saving.then(() => setUnsaved(undefined), setUnsaved);
  const change = (next: typeof round) => {
    latest.current = next;
    setRound(next);
  };
  const question = round.questions[round.at];

  const answer = (option: number) => {
    const next = answered(latest.current, option);
    if (!question || next === latest.current) return;
    change(next);
    const instead = option === question.right ? null : (question.options[option]?.key ?? null);
    track(saveAnswer(profile, { card: question.card, way: question.way, instead }));
  };
  useEffect(() => {
    const retry = () => track(sendAnswers());
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, []);

  const steps = { number: round.at + 1, of: round.length };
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
        <Done id={id} right={rightAtFirst(round)} of={round.length} onAgain={onAgain}>
          {unsaved instanceof ApiError && unsaved.code === "offline" ? (
            <p class="notice">{t("learn.unsaved")}</p>
          ) : (
            <Problem error={unsaved} />
          )}
        </Done>
      )}
    </>
  );
}

function Done(props: {
  id: string;
  right: number;
  of: number;
  onAgain(): void;
  children: ComponentChildren;
}) {
  const { id, right, of, onAgain, children } = props;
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
      <button type="button" class="button primary" onClick={onAgain}>
        {t("learn.again")}
      </button>
      <a class="button" href={`#/learn/${id}`} onClick={returningTo(`/learn/${id}`)}>
        {t("learn.what_you_know")}
      </a>
    </section>
  );
}
