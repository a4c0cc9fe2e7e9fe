import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Deck } from "../api/types";
import { CardFace } from "../cards/CardFace";
import type { Face } from "../cards/faces";
import { announce } from "../device/announcer";
import { settings } from "../device/settings";
import { stopSound } from "../device/sound";
import { readAloud } from "../device/voice";
import { t } from "../texts";
import { Icon, IconButton } from "../ui/Icon";
import { useComparing } from "./Compare";
import { hear, offerSound, optionFace, type Question, shownFace } from "./faces";

/** How long a right answer stays at the normal pace, in milliseconds. */
const TO_ENJOY = 1300;

interface Props {
  deck: Deck;
  question: Question;
  chosen?: number;
  onAnswer(option: number): void;
  onNext(): void;
}

/** One question, from when it is asked until the next is. */
export function Asking({ deck, question, chosen, onAnswer, onNext }: Props) {
  const isAnswered = chosen !== undefined;
  const isRight = chosen === question.right;
  const shown = shownFace(deck, question);
  const faces = question.options.map(({ id }) => optionFace(deck, question, id, isAnswered));
  const compared = isAnswered && !isRight ? [question.right, chosen] : [];
  const { sounding, button } = useComparing(compared.map((index) => faces[index] as Face));
  const [heading, next] = [useRef<HTMLHeadingElement>(null), useRef<HTMLButtonElement>(null)];
  const answer = (faces[question.right] as Face).label;
  const verdict = t(isRight ? "learn.right" : "learn.wrong", { answer });

  useLayoutEffect(() => {
    let isShown = true;
    heading.current?.focus({ preventScroll: true });
    if (shown.sound) offerSound(shown.sound, () => isShown);
    else if (shown.text && settings.readAloud) readAloud(shown.text, shown.language);
    return () => {
      isShown = false;
      stopSound();
    };
  }, []);

  useEffect(() => {
    if (!isAnswered) return;
    announce(verdict);
    offerSound(isRight ? "cue-pair" : "cue-mistake");
    if (settings.readAloud) readAloud(answer, faces[question.right]?.language);
    if (!isRight || settings.pace === "tap") return next.current?.focus();
    const timer = setTimeout(onNext, TO_ENJOY * settings.pace);
    return () => clearTimeout(timer);
  }, [isAnswered]);

  const lookOf = (index: number) => {
    if (!isAnswered) return "";
    const look = index === question.right ? "right" : index === chosen ? "wrong" : "aside";
    return `quiz-${look} ${compared[sounding] === index ? "quiz-sounding" : ""}`;
  };
  const ask = t(`learn.ask.${question.way === "back" ? "there" : question.way}`);
  return (
    <>
      <div class="quiz-question">
        <span class="quiz-card">
          <CardFace face={shown} />
        </span>
        <div class="stack">
          <h2 ref={heading} tabIndex={-1}>
            {ask}{" "}
            <span class="unseen" lang={shown.language}>
              {shown.label}
            </span>
          </h2>
          {shown.sound && (
            <button type="button" class="button" onClick={() => hear(shown.sound ?? "")}>
              <Icon name="sound" />
              {t("learn.listen")}
            </button>
          )}
        </div>
      </div>
      <ul class="plain quiz-options">
        {faces.map((face, index) => (
          <li key={index}>
            <button
              type="button"
              class={`quiz-card ${lookOf(index)}`}
              aria-label={face.label}
              aria-disabled={isAnswered}
              lang={face.language}
              onClick={() => onAnswer(index)}
            >
              <CardFace key={face.kind} face={face} />
              {isAnswered && (index === question.right || index === chosen) && (
                <span class="quiz-mark">
                  <Icon name={index === question.right ? "tick" : "close"} />
                </span>
              )}
            </button>
            {face.kind === "sound" && (
              <IconButton
                icon="sound"
                label={`${t("learn.listen")} ${index + 1}`}
                onClick={() => hear(face.sound ?? "")}
              />
            )}
          </li>
        ))}
      </ul>
      <div class="quiz-verdict">
        {isAnswered && (
          <>
            <p>{verdict}</p>
            {button}
            <button type="button" class="button primary" ref={next} onClick={onNext}>
              {t("learn.next")}
              <Icon name="forward" />
            </button>
          </>
        )}
      </div>
    </>
  );
}
