import "./album.css";
import { useState } from "preact/hooks";
import { progressOf } from "../api/profiles";
import type { Ensemble } from "../api/types";
import { builtInDeck } from "../cards/deck";
import { EnsembleOnStage } from "../guide/EnsembleOnStage";
import { Playable } from "../guide/Playable";
import { type Guest, lastPerson } from "../home/party";
import { WhoPlays } from "../home/WhoPlays";
import { lastChild } from "../little/start";
import { knownPlayer, loadPlayers, type Progress } from "../progress/profiles";
import { settingOf } from "../stage/settings";
import { t } from "../texts";
import { Dialog } from "../ui/Dialog";
import { Picture } from "../ui/Picture";
import { Screen } from "../ui/Screen";
import { Loaded, useLoad } from "../ui/work";

type Collection = Pick<Progress, "instruments" | "completed">;

async function collectionOf({ name }: Guest): Promise<Collection> {
  await loadPlayers();
  const profile = knownPlayer(name);
  return profile ? progressOf(profile.id) : { instruments: [], completed: [] };
}

/** The instruments that a player has met and the ensembles that they have completed. */
export function AlbumScreen({ path: [from] }: { path: string[] }) {
  const [owner, setOwner] = useState(from === "little" ? lastChild : lastPerson);
  const collection = useLoad(() => collectionOf(owner), owner.name);
  return (
    <Screen title={t("album.title")}>
      <WhoPlays label={t("album.whose")} chosen={owner} onChoose={setOwner} />
      <Loaded from={collection}>
        {({ instruments, completed }) => (
          <>
            <Instruments collected={instruments} />
            {Object.entries(builtInDeck.ensembles).map(([level, ensembles]) => (
              <Ensembles key={level} level={level} ensembles={ensembles} collected={completed} />
            ))}
          </>
        )}
      </Loaded>
    </Screen>
  );
}

function Heading(props: { title: string; all: string[]; collected: string[] }) {
  const { title, all, collected } = props;
  const count = all.filter((id) => collected.includes(id)).length;
  return (
    <div class="album-head">
      <h2>{title}</h2>
      <p>
        <Picture name={count === all.length ? "rosette" : "star"} />
        {t("album.count", { have: count, all: all.length })}
      </p>
    </div>
  );
}

/** What an empty place says beyond its name, since its grey says nothing to a screen reader. */
const NotYet = () => <span class="unseen">, {t("album.not_yet")}</span>;

function Instruments({ collected }: { collected: string[] }) {
  const all = Object.keys(builtInDeck.instruments);
  return (
    <section class="panel stack album-page">
      <Heading title={t("album.instruments")} all={all} collected={collected} />
      <p class="quiet">{t("album.how.instruments")}</p>
      <ul class="plain stickers">
        {all.map((id) => (
          <li key={id}>
            {collected.includes(id) ? (
              <Playable id={id} class="sticker">
                <Picture name={id} />
                {t(`card.${id}`)}
              </Playable>
            ) : (
              <span class="sticker missing">
                <Picture name={id} />
                {t(`card.${id}`)}
                <NotYet />
              </span>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface EnsemblesProps {
  level: string;
  ensembles: Record<string, Ensemble>;
  collected: string[];
}

function Ensembles({ level, ensembles, collected }: EnsemblesProps) {
  const [playing, setPlaying] = useState("");
  const onStage = ensembles[playing];
  return (
    <section class="panel stack album-page">
      <Heading
        title={t(`album.level.${level}`)}
        all={Object.keys(ensembles)}
        collected={collected}
      />
      <p class="quiet">
        {t("album.how.ensembles")} <a href="#/new/concerto">{t(`level.${level}`)}</a>
      </p>
      <ul class="plain stickers of-ensembles">
        {Object.entries(ensembles).map(([id, { needs }]) => {
          const isCollected = collected.includes(id);
          const face = (
            <>
              <span class="postcard" style={{ "--players": needs.length }}>
                {isCollected && <Picture name={settingOf(id)} class="backdrop" />}
                {needs.map((need, index) => (
                  <Picture key={index} name={need} />
                ))}
              </span>
              {t(`ensemble.${id}`)}
            </>
          );
          return (
            <li key={id}>
              {isCollected ? (
                <button type="button" class="sticker" onClick={() => setPlaying(id)}>
                  {face}
                </button>
              ) : (
                <span class="sticker missing">
                  {face}
                  <NotYet />
                </span>
              )}
            </li>
          );
        })}
      </ul>
      {onStage && (
        <Dialog wide title={t(`ensemble.${playing}`)} onClose={() => setPlaying("")}>
          <EnsembleOnStage id={playing} ensemble={onStage} playsAtOnce />
          <p>{t(`room.ensemble.${playing}.about`)}</p>
        </Dialog>
      )}
    </section>
  );
}
