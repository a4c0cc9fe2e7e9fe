// Always the whole built-in deck in its printed order, so it tells nothing of any table.
import "./guide.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Ensemble } from "../api/types";
import { CardFace } from "../cards/CardFace";
import { builtInDeck } from "../cards/deck";
import { faceOf, familyName } from "../cards/faces";
import { readAloud, voice } from "../device/voice";
import { go, returnTo } from "../router";
import { t } from "../texts";
import { Icon, IconButton } from "../ui/Icon";
import { useBackCloses } from "../ui/layer";
import { FamilyMark, Picture } from "../ui/Picture";
import { goToPlace, type Place, placeIn } from "../ui/place";
import { Screen } from "../ui/Screen";
import { EnsembleOnStage } from "./EnsembleOnStage";
import { Playable } from "./Playable";

type Visit = (id: string) => void;

const allEnsembles = (): Map<string, Ensemble> =>
  new Map(Object.values(builtInDeck.ensembles).flatMap(Object.entries<Ensemble>));

export function RoomScreen({ path: [id = ""] }: { path: string[] }) {
  // One page takes another's place, so that Back always leads to the list.
  const visit = (next: string) =>
    next ? go(`/room/${next}`, { replace: !!id }) : returnTo("/room");
  return (
    <Screen title={t("room.title")} back={id ? "/room" : "/"}>
      <div class="panel stack">
        <Page id={id} visit={visit} />
      </div>
    </Screen>
  );
}

/** The music room inside a dialog, where it keeps its own place. */
export function MusicRoom({ ensemble = "" }: { ensemble?: string }) {
  const [id, setId] = useState(ensemble);
  const top = useRef<HTMLDivElement>(null);
  const inList = useRef<Place | null>(null);
  const body = () => top.current?.parentElement as HTMLElement;
  const visit = (next: string) => {
    if (!id) inList.current = placeIn(body(), body());
    setId(next);
  };
  useBackCloses(() => setId(""), !!id && !!inList.current);
  useLayoutEffect(() => {
    body().scrollTo(0, 0);
    // The button that led here is gone, so the new page's heading takes the focus.
    body().querySelector("h2")?.focus({ preventScroll: true });
    if (!id && inList.current) goToPlace(body(), body(), inList.current);
  }, [id]);
  return (
    <div class="stack" ref={top}>
      <Page key={id} id={id} visit={visit} />
    </div>
  );
}

function Page({ id, visit }: { id: string; visit: Visit }) {
  const ensemble = allEnsembles().get(id);
  if (ensemble) return <EnsemblePage id={id} ensemble={ensemble} visit={visit} />;
  if (Object.hasOwn(builtInDeck.instruments, id)) return <InstrumentPage id={id} visit={visit} />;
  const instruments = Object.entries(builtInDeck.instruments);
  return (
    <>
      <div class="columns">
        {builtInDeck.families.map((family) => (
          <section key={family} class="stack room-family">
            <h2 class="row" tabIndex={-1}>
              <Family family={family} />
            </h2>
            <p class="quiet">{t(`room.family.${family}`)}</p>
            <Instruments
              ids={instruments.filter(([, card]) => card.family === family).map(([name]) => name)}
              visit={visit}
            />
          </section>
        ))}
      </div>
      {Object.entries(builtInDeck.ensembles).map(([level, ensembles]) => (
        <section key={level} class="stack room-family">
          <h2>
            {t("room.ensembles")} · {t(`level.${level}`)}
          </h2>
          <Ensembles ensembles={Object.entries(ensembles)} visit={visit} />
        </section>
      ))}
    </>
  );
}

function InstrumentPage({ id, visit }: { id: string; visit: Visit }) {
  const family = builtInDeck.instruments[id]?.family ?? "";
  const playsIn = [...allEnsembles()].filter(([, { needs }]) => needs.includes(id));
  return (
    <Article name={t(`card.${id}`)} visit={visit}>
      <div class="portrait">
        <Playable id={id} label={t("room.listen")}>
          <Picture name={id} />
          <Icon name="play" />
        </Playable>
        <div class="stack grow">
          <p class="row">
            <Family family={family} />
          </p>
          <h3>{t("room.how")}</h3>
          <p>{t(`room.card.${id}.how`)}</p>
          <h3>{t("room.from")}</h3>
          <p>{t(`room.card.${id}.from`)}</p>
        </div>
      </div>
      <h3>{t("room.plays_in")}</h3>
      <Ensembles ensembles={playsIn} visit={visit} />
    </Article>
  );
}

function EnsemblePage({ id, ensemble, visit }: { id: string; ensemble: Ensemble; visit: Visit }) {
  return (
    <Article name={t(`ensemble.${id}`)} visit={visit}>
      <EnsembleOnStage id={id} ensemble={ensemble} />
      <h3>
        {t("room.line_up")} · {t("points", { count: ensemble.points })}
      </h3>
      <Instruments ids={ensemble.needs} visit={visit} />
      <p>{t(`room.ensemble.${id}.about`)}</p>
      <h3>{t("room.listen_for")}</h3>
      <p>{t(`room.ensemble.${id}.listen`)}</p>
    </Article>
  );
}

function Article(props: { name: string; visit: Visit; children: ComponentChildren }) {
  const { name, visit, children } = props;
  return (
    <article class="stack room-page">
      <div class="row">
        <h2 class="grow" tabIndex={-1}>
          {name}
        </h2>
        {voice() && (
          <button type="button" class="button" onClick={() => readAloud(name)}>
            {t("room.say_name")}
          </button>
        )}
      </div>
      {children}
      <div class="row">
        <button type="button" class="button" onClick={() => visit("")}>
          <Icon name="back" />
          {t("room.all")}
        </button>
      </div>
    </article>
  );
}

function Family({ family }: { family: string }) {
  return (
    <>
      <span class="family-badge">
        <FamilyMark family={family} />
      </span>
      {familyName(family)}
    </>
  );
}

function Instruments({ ids, visit }: { ids: string[]; visit: Visit }) {
  return (
    <div class="room-cards">
      {ids.map((id, index) => (
        <div key={index}>
          <Playable id={id} label={t(`card.${id}`)}>
            <CardFace face={faceOf(builtInDeck, id)} />
          </Playable>
          <IconButton
            icon="book"
            label={t("room.about", { name: t(`card.${id}`) })}
            onClick={() => visit(id)}
          />
        </div>
      ))}
    </div>
  );
}

function Ensembles({ ensembles, visit }: { ensembles: [string, Ensemble][]; visit: Visit }) {
  return (
    <div class="room-ensembles">
      {ensembles.map(([id, { needs }]) => (
        <button key={id} type="button" onClick={() => visit(id)}>
          {t(`ensemble.${id}`)}
          <span>
            {needs.map((need, index) => (
              <Picture key={index} name={need} />
            ))}
          </span>
        </button>
      ))}
    </div>
  );
}
