// What a player knows of one deck, card by card, and what they mix up.
import type { Deck, Schemas } from "../api/types";
import { CardFace } from "../cards/CardFace";
import { isConcertoDeck } from "../cards/deck";
import { type Face, faceOf } from "../cards/faces";
import { Panel } from "../review/parts";
import { listOf, t } from "../texts";
import { Icon, type IconName } from "../ui/Icon";
import { useComparing } from "./Compare";
import type { Way } from "./faces";

type Knowledge = Schemas["Knowledge"];
type Level = Knowledge["listed"][number]["levels"][string];

export const WAYS: [Way, IconName][] = [
  ["sound", "sound"],
  ["picture", "eye"],
  ["name", "book"],
  ["family", "music"],
];

const facesOf = (deck: Deck, id: string): Face[] =>
  (isConcertoDeck(deck) ? [id] : [`${id}a`, `${id}b`]).map((card) => faceOf(deck, card));

function Cards({ faces, look = "" }: { faces: Face[]; look?: string }) {
  const label = faces.map((face) => face.label).join(" – ");
  return (
    <span class={`learn-cards ${look}`} role="img" aria-label={label}>
      {faces.map((face, side) => (
        <span key={side} class="quiz-card">
          <CardFace face={face} />
        </span>
      ))}
    </span>
  );
}

export function MixUps({ deck, mixUps }: { deck: Deck; mixUps: Knowledge["mix_ups"] }) {
  if (!mixUps.length) return null;
  return (
    <Panel title={t("learn.mix_ups")}>
      <ul class="plain columns">
        {mixUps.map((mixUp) => (
          <MixUp key={mixUp.ids.join()} deck={deck} {...mixUp} />
        ))}
      </ul>
    </Panel>
  );
}

function MixUp({ deck, ids, times }: { deck: Deck } & Schemas["MixUp"]) {
  const sides = ids.map((id) => facesOf(deck, id));
  const heard = sides.map((faces) => faces.find(({ sound }) => sound) ?? (faces[0] as Face));
  const { sounding, button } = useComparing(heard);
  return (
    <li class="learn-mix-up">
      {sides.map((faces, index) => (
        <Cards key={index} faces={faces} look={sounding === index ? "quiz-sounding" : ""} />
      ))}
      <div class="stack">
        <span class="quiet">{t("learn.times", { count: times })}</span>
        {button}
      </div>
    </li>
  );
}

export function CardByCard({ deck, knowledge }: { deck: Deck; knowledge: Knowledge }) {
  const { listed, tally } = knowledge;
  const isBox = isConcertoDeck(deck);
  if (!listed.length) return null;
  return (
    <Panel title={t(listed.length < tally.cards ? "learn.being_learnt" : "learn.what_you_know")}>
      <p class="quiet">{t("learn.known_line")}</p>
      <p class="row quiet" aria-hidden="true">
        {(["known", "learning", "new"] as const).map((level) => (
          <span key={level} class="learn-key">
            <i class="learn-level" data-level={level} /> {t(`learn.level.${level}`)}
          </span>
        ))}
      </p>
      <ul class={`plain learn-list ${isBox ? "" : "of-pairs"}`}>
        {listed.map(({ id, levels }) => (
          <li key={id}>
            <Cards faces={facesOf(deck, id)} />
            <Levels levels={levels} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Levels({ levels }: { levels: Record<string, Level> }) {
  const marks = Object.entries(levels).map(([way, level]) => {
    const icon = WAYS.find(([each]) => each === way)?.[1] ?? (way === "back" ? way : "forward");
    return { way, level, icon, words: `${t(`learn.way.${way}`)}: ${t(`learn.level.${level}`)}` };
  });
  return (
    <span class="learn-levels" role="img" aria-label={listOf(marks.map(({ words }) => words))}>
      {marks.map(({ way, level, icon, words }) => (
        <i key={way} class="learn-level" data-level={level} title={words}>
          <Icon name={icon} />
        </i>
      ))}
    </span>
  );
}
