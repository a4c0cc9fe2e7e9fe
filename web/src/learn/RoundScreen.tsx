import { useEffect, useState } from "preact/hooks";
import { newRound } from "../api/learning";
import { recall } from "../device/storage";
import { soloist } from "../home/soloist";
import { returningTo } from "../router";
import { t } from "../texts";
import { Screen } from "../ui/Screen";
import { Loaded, useLoad } from "../ui/work";
import { loadForRound, type Way } from "./faces";
import { profileToWrite } from "./learner";
import { saveAnswer, sendAnswers } from "./outbox";
import { Quiz } from "./Quiz";

/** The ways in which this device's players have chosen to be asked about a deck. None means all. */
export const chosenWays = (deck: string) => recall<Way[]>(`ways.${deck}`, []);

async function load(id: string) {
  const profile = await profileToWrite(soloist());
  const { deck, questions } = await newRound(id, profile, chosenWays(id));
  await loadForRound(deck, questions);
  return { profile, deck, questions };
}

export function RoundScreen({ id }: { id: string }) {
  const [count, setCount] = useState(0);
  const loading = useLoad(() => load(id), count);
  const [unsaved, setUnsaved] = useState<unknown>();
  const track = (saving: Promise<void>) => saving.then(() => setUnsaved(undefined), setUnsaved);
  useEffect(() => {
    const retry = () => track(sendAnswers());
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, []);
  const back = `/learn/${id}`;
  return (
    <Screen title={t("learn.round")} back={back} look="quiz">
      <Loaded from={loading}>
        {({ profile, deck, questions }) => (
          <Quiz
            deck={deck}
            questions={questions}
            unsaved={unsaved}
            onAnswer={(_, { card, way, options, right }, option) => {
              const instead = option === right ? null : (options[option]?.key ?? null);
              track(saveAnswer(profile, { card, way, instead }));
            }}
          >
            <button type="button" class="button primary" onClick={() => setCount(count + 1)}>
              {t("learn.again")}
            </button>
            <a class="button" href={`#${back}`} onClick={returningTo(back)}>
              {t("learn.what_you_know")}
            </a>
          </Quiz>
        )}
      </Loaded>
    </Screen>
  );
}
