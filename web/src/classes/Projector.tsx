// For the whole room: what the class has done together. It names no child.
import "./projector.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Key } from "../api/classes";
import type { ScreensPulse } from "../api/classFeed";
import { qrCode, serverReach } from "../api/devices";
import { deckAt } from "../api/tables";
import type { ConcertoDeck, Schemas } from "../api/types";
import { isConcertoDeck, loadDeck, soundOf } from "../cards/deck";
import { nameOf } from "../cards/faces";
import { LineUp } from "../cards/LineUp";
import { changeSettings, settings, settingsChange } from "../device/settings";
import { playSound, stopSound } from "../device/sound";
import { verbatim } from "../device/verbatim";
import { useWakeLock } from "../device/wakeLock";
import { useWatch } from "../observable";
import { lengthOf, TO_BOW } from "../stage/music";
import { Stage } from "../stage/Stage";
import { t } from "../texts";
import { FetchedImage } from "../ui/FetchedImage";
import { Icon } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import { addressForOthers } from "../ui/ShareLink";
import { Loaded, useLoad } from "../ui/work";
import { Bar, BigCode, Trouble } from "./parts";
import { newcomers } from "./programme";
import { useClass } from "./useClass";
import { gameName, type Round } from "./words";

type View = Schemas["ScreenView"];

export function Projector(key: Key) {
  const followed = useClass<View, ScreensPulse>(key);
  const { data: view, error } = followed;
  const pulse = followed.pulse?.round === view?.round?.id ? followed.pulse : undefined;
  useWakeLock(true);
  useEffect(() => {
    document.title = `${t("class.projector")} · Ricordo`;
  }, []);
  // The last table has finished, which only the whole view tells.
  useEffect(() => void (pulse && pulse.finished === pulse.tables && followed.reload()), [pulse]);
  // A round that was over before the projector came is not worth the room.
  const witnessed = useRef("");
  if (view?.round && view.is_going_on) witnessed.current = view.round.id;
  if (!view) {
    return (
      <main class="screen stack">
        <h1>{t("class.projector")}</h1>
        <Loaded from={followed}>{() => null}</Loaded>
      </main>
    );
  }
  const round = view.round?.id === witnessed.current ? view.round : null;
  return (
    <main class="projector">
      <header>
        <h1 dir="auto">{verbatim(view.name)}</h1>
        {round && view.code && (
          <div class="row">
            <span aria-hidden="true">{t("class.code")}</span>
            <BigCode code={view.code} />
          </div>
        )}
        <SoundButton />
      </header>
      <Trouble error={error} />
      {round ? (
        <Together key={round.id} view={view} round={round} pulse={pulse} />
      ) : (
        <WayIn view={view} />
      )}
      {view.is_paused && (
        <div class="eyes-up" role="status">
          <Picture name="animal-owl" />
          <h2>{t("class.eyes_up")}</h2>
        </div>
      )}
    </main>
  );
}

/** A browser plays nothing before a first tap, so this asks for one. */
function SoundButton() {
  const [isTapped, setIsTapped] = useState(false);
  useWatch(settingsChange);
  const isOn = isTapped && !settings.muted;
  const toggle = () => {
    changeSettings({ muted: isOn });
    setIsTapped(true);
    if (isOn) stopSound();
  };
  return (
    <button type="button" class={`button ${isOn ? "" : "primary"}`} onClick={toggle}>
      <Icon name={isOn ? "sound" : "muted"} />
      {t(isOn ? "class.sound_off" : "class.sound_on")}
    </button>
  );
}

function WayIn({ view: { code, present } }: { view: View }) {
  const address = useLoad(
    async () => addressForOthers() ?? (await serverReach()).addresses[0],
    present,
  ).data;
  return (
    <section class="projector-way-in">
      {code && address && (
        <FetchedImage
          class="qr"
          of={`${address}/#/class/join/${code}`}
          load={qrCode}
          alt={t("ui.qr")}
        />
      )}
      <div class="stack">
        {code && address && <p>{t("lobby.by_code", { address, button: t("nav.join") })}</p>}
        {code && <BigCode code={code} />}
        <h2>{t("class.present", { count: present })}</h2>
      </div>
    </section>
  );
}

function Together({ view, round, pulse }: { view: View; round: Round; pulse?: ScreensPulse }) {
  const { game, options } = round.plan;
  const [tables, ensembles] = [pulse?.tables ?? 0, pulse?.ensembles ?? []];
  const [count, done, of] = {
    concerto: [ensembles.length, pulse?.leading ?? 0, tables * round.size],
    concentration: [pulse?.points ?? 0, pulse?.points ?? 0, tables * round.size],
    questions: [view.answered, view.answered, view.questions],
  }[game] as [number, number, number];
  const level = Number(options?.level ?? 1);
  const deck = useLoad(async () => {
    if (game !== "concerto" || !view.table) return null;
    const found = (await deckAt({ id: view.table, token: null })).deck;
    await loadDeck(found, view.table, level);
    return found;
  }, !!view.table).data;
  return (
    <section class="projector-round">
      <div class="projector-count">
        <p>{view.is_going_on ? gameName(game) : t("table.well_played")}</p>
        <h2>{t(`class.together.${game}`, { count })}</h2>
        <Bar max={of || 1} value={view.is_going_on || !tables ? done : of} label={gameName(game)} />
        {tables > 0 && <p>{t("class.tables_done", { done: pulse?.finished ?? 0, of: tables })}</p>}
      </div>
      {deck && isConcertoDeck(deck) && pulse ? (
        <Concerts deck={deck} level={level} ensembles={ensembles} isPaused={view.is_paused} />
      ) : (
        <Picture name={view.is_going_on ? "together" : "trophy"} class="projector-picture" />
      )}
    </section>
  );
}

/** So many may wait for the stage. More would play long after they were found. */
const MOST_WAITING = 3;

function Concerts(props: {
  deck: ConcertoDeck;
  level: number;
  ensembles: string[];
  isPaused: boolean;
}) {
  const { deck, level, ensembles, isPaused } = props;
  const known = useRef(ensembles);
  const [waiting, setWaiting] = useState<string[]>([]);
  const [{ id, take }, setOnStage] = useState({ id: ensembles[0] ?? "", take: 0 });
  const [isPlaying, setIsPlaying] = useState(false);
  const ensembleOf = (name: string) => deck.ensembles[level]?.[name];
  useEffect(() => {
    const news = newcomers(known.current, ensembles);
    known.current = ensembles;
    if (news.length) setWaiting((were) => [...were, ...news].slice(-MOST_WAITING));
  }, [ensembles]);
  useEffect(() => {
    const [next] = waiting;
    if (isPaused) return stopSound();
    if (isPlaying || !next) return;
    const sound = soundOf(next, ensembleOf(next) ?? {});
    setWaiting((were) => were.slice(1));
    setOnStage({ id: next, take: take + 1 });
    setIsPlaying(true);
    playSound(sound ?? "cue-win");
    setTimeout(() => setIsPlaying(false), lengthOf(sound) + TO_BOW);
  }, [waiting, isPlaying, isPaused]);
  useEffect(() => stopSound, []);
  const ensemble = ensembleOf(id);
  const kinds = [...new Set(ensembles)];
  return (
    <>
      <div
        class="projector-stage"
        role="img"
        aria-label={ensemble ? nameOf("ensemble", id, ensemble) : t("class.stage_waits")}
      >
        {ensemble ? (
          <Stage deck={deck} id={id} ensemble={ensemble} take={take} />
        ) : (
          <>
            <Picture name="stage-hall" />
            <p>{t("class.stage_waits")}</p>
          </>
        )}
      </div>
      <ul class="plain projector-programme">
        {kinds.map((name) => (
          <li key={name}>
            <LineUp deck={deck} needs={ensembleOf(name)?.needs ?? []} />
            {nameOf("ensemble", name, ensembleOf(name))} ×{" "}
            {ensembles.filter((each) => each === name).length}
          </li>
        ))}
      </ul>
    </>
  );
}
