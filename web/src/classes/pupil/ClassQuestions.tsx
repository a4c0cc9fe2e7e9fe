import { useEffect, useRef, useState } from "preact/hooks";
import { type Key, putChosen, questionMedia, questionsOf } from "../../api/classes";
import { ApiError } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { forget, recall, remember } from "../../device/storage";
import { verbatim } from "../../device/verbatim";
import { loadForRound } from "../../learn/faces";
import { Quiz } from "../../learn/Quiz";
import { t } from "../../texts";
import { Screen } from "../../ui/Screen";
import { Loaded, useLoad } from "../../ui/work";

const AGAIN_AFTER = 3000;

interface Props {
  own: Key;
  task: Schemas["Task"];
  /** Whose turn it is, on a shared device. */
  name?: string;
}

/** The same questions for the whole class. Answers wait on the device until the server has them. */
export function ClassQuestions({ own, task: { round, pupil, is_over }, name }: Props) {
  const stored = `chosen.${round}.${pupil}`;
  const [unsaved, setUnsaved] = useState<unknown>();
  const [isThrough, setIsThrough] = useState(false);
  const retry = useRef<number | undefined>(undefined);
  const send = async () => {
    const chosen = recall<number[]>(stored, []);
    clearTimeout(retry.current);
    if (!chosen.length) return;
    try {
      await putChosen(own, round, pupil, chosen);
      if (recall<number[]>(stored, []).length === chosen.length) forget(stored);
      setUnsaved(undefined);
    } catch (error) {
      setUnsaved(error);
      const isPassing =
        error instanceof ApiError && (error.code === "offline" || error.status === 503);
      if (isPassing) retry.current = setTimeout(send, AGAIN_AFTER);
    }
  };
  useEffect(() => () => clearTimeout(retry.current), []);
  const loading = useLoad(async () => {
    await send();
    const found = await questionsOf(own, round, pupil);
    await loadForRound(found.deck, found.questions, (file) => questionMedia(own, round, file));
    return found;
  });
  const back = (
    <a class="button primary" href={`#/class/${own.id}/after/${round}${pupil}`}>
      {t("class.back")}
    </a>
  );
  const title = [name && verbatim(name), t("learn.round")].filter(Boolean).join(": ");
  const isCutOff =
    is_over && !isThrough && loading.data?.answers.length !== loading.data?.questions.length;
  return (
    <Screen title={title} back={null} look={isCutOff ? "stack" : "quiz"}>
      <Loaded from={loading}>
        {({ deck, questions, answers }) =>
          isCutOff ? (
            <div class="panel stack narrow">
              <p role="status">{t("error.round_over")}</p>
              {back}
            </div>
          ) : (
            <Quiz
              deck={deck}
              questions={questions}
              chosenBefore={answers}
              unsaved={unsaved}
              onAnswer={({ chosen, length }) => {
                setIsThrough(chosen.length >= length);
                if (chosen.length > length) return;
                remember(stored, chosen);
                send();
              }}
            >
              {back}
            </Quiz>
          )
        }
      </Loaded>
    </Screen>
  );
}
