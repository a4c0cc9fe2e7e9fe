import "./home.css";
import { useId } from "preact/hooks";
import type { GameName } from "../api/types";
import { recentClass } from "../device/classKeys";
import { verbatim } from "../device/verbatim";
import { t } from "../texts";
import { edition } from "../ui/edition";
import { Icon } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import { Screen } from "../ui/Screen";
import { Problem, useAction } from "../ui/work";
import { GameArt } from "./art";
import { NextStep, useNextStep } from "./NextStep";
import { PartyRow } from "./PartyRow";
import { type Party, startGame } from "./party";
import { cardsFor, offersFor } from "./plans";
import { useParty } from "./seating";
import { Unfinished, useUnfinished } from "./Unfinished";

type Place = [path: string, text: string, picture: string];

const DOORS: Place[] = [
  ["little", "little.title", "door-little"],
  ["daily", "daily.title", "door-daily"],
];
const PLACES: Place[] = [
  ["album", "album.title", "door-album"],
  ["room", "room.title", "saxophone"],
  ["learn", "learn.title", "ear"],
  ["lessons", "lessons.title", "bot-casual-thinking"],
  ["train", "nav.train", "trophy"],
  ["progress", "nav.progress", "rosette"],
  ["decks", "nav.decks", "door-cards"],
  ["join", "nav.join", "door-join"],
  ["class", "class.title", "door-class"],
  ["print", "nav.print", "door-print"],
  ["rules", "rules.title", "door-rules"],
];

const link = ([path, text, picture]: Place) => (
  <a key={path} class={`panel to-${path}`} href={`#/${path}`}>
    <Picture name={picture} />
    {t(text)}
  </a>
);

/**
 * The list of games comes late and must move nothing. So the latest one covers the heading, which
 * is nothing to tap, and the others come after all that is there from the start. With no game to
 * go on with, a suggestion takes its place. A class that was just open comes before both.
 */
export function Home() {
  const party = useParty();
  const { data: tables, error, reload } = useUnfinished();
  const lesson = edition.isPocket ? undefined : recentClass();
  // Where a seat is to be taken back, that needs more room.
  const latest = tables?.find(({ lost }) => !lost.length && !lesson);
  const others = tables?.filter((table) => table !== latest) ?? [];
  const step = useNextStep();
  const { HomeNotes, isPocket } = edition;
  return (
    <Screen title={t("app.tagline")} back={null} look="home">
      <div class="home-latest">
        {lesson ? (
          <a class="panel next-step" href={`#${lesson.path}`}>
            <Picture name="door-class" class="avatar" />
            <span>
              <b>{verbatim(lesson.name)}</b> {t("class.back")}
            </span>
            <Icon name="forward" />
          </a>
        ) : latest ? (
          <Unfinished tables={[latest]} reload={reload} />
        ) : (
          <>
            {step && tables && <NextStep step={step} />}
            {HomeNotes && <HomeNotes place="top" />}
          </>
        )}
        <Problem error={error} />
      </div>
      <PartyRow party={party} />
      <GameTile game="concerto" party={party} />
      <GameTile game="concentration" party={party} />
      <div class="home-doors">{DOORS.map(link)}</div>
      <nav class="places" aria-label={t("home.more")}>
        {PLACES.filter(([path]) => !(isPocket && path === "join")).map(link)}
      </nav>
      <div class="home-rest stack">
        {others.length > 0 && (
          <section class="stack">
            <h2>{t("home.continue")}</h2>
            <Unfinished tables={others} reload={reload} />
          </section>
        )}
        {HomeNotes && <HomeNotes place="bottom" mayMove={!tables && !error} />}
      </div>
    </Screen>
  );
}

/** A tap anywhere on the picture deals the quick game. */
function GameTile({ game, party }: { game: GameName; party: Party }) {
  const { run, busy, error } = useAction();
  const heading = useId();
  const [quick] = offersFor(game, {}, cardsFor(game, [])[0], party.guests.length).presets;
  return (
    <section class={`game home-game ${game}`} aria-labelledby={heading}>
      <GameArt game={game} />
      <h2 id={heading}>{t(`game.${game}`)}</h2>
      <p>{t(`home.${game}`)}</p>
      <button
        type="button"
        class="button primary"
        aria-describedby={heading}
        aria-disabled={busy}
        onClick={() => run(() => startGame(party, quick.plan))}
      >
        <Icon name="play" />
        <span>
          {t(quick.title)}{" "}
          <small>{busy ? t("ui.loading") : t("home.minutes", { count: quick.minutes })}</small>
        </span>
      </button>
      <a href={`#/new/${game}`} aria-describedby={heading}>
        <Icon name="settings" />
        {t("home.choices")}
      </a>
      <Problem error={error} />
    </section>
  );
}
