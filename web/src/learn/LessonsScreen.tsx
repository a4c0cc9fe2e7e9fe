import "./lessons.css";
import { learntBy } from "../api/learning";
import { useFresh } from "../daily/standing";
import { useSoloist } from "../home/soloist";
import { WhoPlays } from "../home/WhoPlays";
import { t } from "../texts";
import { Icon } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import { Screen } from "../ui/Screen";
import { Lesson } from "./Lesson";
import { profileToRead } from "./learner";

/** In the order of `lessons.toml`, each with its picture. */
const LESSONS = new Map([
  ["watching", "bot-casual"],
  ["free-flips", "one-more"],
  ["choosing", "trophy"],
  ["spy-and-silence", "silence"],
  ["second-card", "door-cards"],
  ["places", "coordinates"],
]);

/** `#/lessons` lists them, and `#/lessons/<id>` plays one. */
export function LessonsScreen({ path: [id] }: { path: string[] }) {
  const ids = [...LESSONS.keys()];
  return id && LESSONS.has(id) ? <Lesson id={id} next={ids[ids.indexOf(id) + 1]} /> : <List />;
}

function List() {
  const [guest, choose] = useSoloist();
  const done = useFresh(async () => {
    const profile = await profileToRead(guest);
    return profile ? (await learntBy(profile)).lessons : [];
  }, guest.name);
  return (
    <Screen title={t("lessons.title")}>
      <p>{t("lessons.line")}</p>
      <WhoPlays chosen={guest} onChoose={choose} label={t("learn.who")} />
      <ul class="plain columns level-columns">
        {[...LESSONS].map(([id, picture]) => (
          <li key={id}>
            <a class="panel lesson-link" href={`#/lessons/${id}`}>
              <Picture name={picture} class="review-emblem" />
              <span>
                <h2>{t(`lesson.${id}.title`)}</h2>
                <span class="quiet">{t(`lesson.${id}.line`)}</span>
              </span>
              {done.data?.includes(id) && (
                <span class="quiz-mark" role="img" aria-label={t("lessons.done")}>
                  <Icon name="tick" />
                </span>
              )}
            </a>
          </li>
        ))}
      </ul>
    </Screen>
  );
}
