import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { playLesson } from "../api/learning";
import type { Deck, GameEvent, Schemas } from "../api/types";
import { faceOf, nameOf } from "../cards/faces";
import { inWords, textsFor } from "../cards/sentences";
import { announce } from "../device/announcer";
import { settings } from "../device/settings";
import { stopSound } from "../device/sound";
import { readAloud } from "../device/voice";
import { asPlayer } from "../home/party";
import { soloist } from "../home/soloist";
import { SketchTable } from "../review/SketchTable";
import { cameFrom, go, returningTo } from "../router";
import { t } from "../texts";
import { Icon } from "../ui/Icon";
import { type Player, playerNames } from "../ui/players";
import { Screen } from "../ui/Screen";
import { Loaded, Problem, useAction, useLoad } from "../ui/work";
import { offerSound } from "./faces";
import { profileToWrite } from "./learner";
import { saveAnswer } from "./outbox";

type Frame = Schemas["Frame"];

/** How long a frame with no words stays at the normal pace, in milliseconds. */
const TO_SEE = 900;
const TUTOR = "casual";

interface Props {
  id: string;
  next?: string;
}

export function Lesson({ id, next }: Props) {
  const start = useLoad(async () => {
    const [lesson, profile] = await Promise.all([playLesson(id, []), profileToWrite(soloist())]);
    return { ...lesson, profile };
  });
  return (
    <Screen title={t(`lesson.${id}.title`)} back="/lessons" look="lesson">
      <Loaded from={start}>{(loaded) => <Playing id={id} next={next} {...loaded} />}</Loaded>
    </Screen>
  );
}

function playersAt({ seat, table }: Frame): Player[] {
  const own = asPlayer(soloist());
  const tutor: Player = { kind: "bot", level: TUTOR, colour: own.colour === 1 ? 0 : 1 };
  return table.view.scores.map((_, each) => (each === seat ? own : tutor));
}

function told(event: GameEvent, deck: Deck, players: Player[]): string {
  const keys = textsFor(event).map((key) => (key === "say.spied" ? "say.spied_card" : key));
  const player = (seat: number) => playerNames(players)[seat] ?? "";
  const card = (id: string) => faceOf(deck, id).label;
  return inWords(event, { player, card, ensemble: (id) => nameOf("ensemble", id) }, keys);
}

function soundOf({ events, is_wrong }: Frame, deck: Deck): string | undefined {
  if (is_wrong) return "cue-mistake";
  const sounds = events.map((event) => {
    if (event.type === "completed") return event.ensemble;
    return event.type === "flipped" ? faceOf(deck, event.card).sound : undefined;
  });
  return sounds.filter(Boolean).pop();
}

function Playing(props: Props & { frames: Frame[]; deck: Deck; profile: string }) {
  const { id, next, deck, profile } = props;
  const [{ frames, moves }, setState] = useState({ frames: props.frames, moves: [] as string[] });
  const { run, error } = useAction();
  const area = useRef<HTMLDivElement>(null);
  const frame = frames[0] as Frame;
  const players = playersAt(frame);
  const isAsking = frame.table.moves.length > 0;
  const isLast = !isAsking && frames.length === 1;
  const said = useRef("");
  const words = frame.say ? t(frame.say, { name: t(`bot.${TUTOR}.name`) }) : said.current;

  const goOn = () => setState({ frames: frames.slice(1), moves });
  const move = (move: string) =>
    run(async () => {
      const tried = [...moves, move];
      setState({ frames: (await playLesson(id, tried)).frames, moves: tried });
    });

  useLayoutEffect(() => {
    let isShown = true;
    const news = words === said.current && !frame.is_wrong ? "" : words;
    said.current = words;
    announce(...frame.events.map((event) => told(event, deck, players)), news);
    if (news && settings.readAloud) readAloud(news);
    const sound = soundOf(frame, deck);
    if (sound) offerSound(sound, () => isShown);
    // The device keeps it if this fails, and sends it with the next answer.
    if (isLast) saveAnswer(profile, { card: id, way: "lesson", instead: null }).catch(() => {});
    const passesBy = !frame.say && settings.pace !== "tap";
    const timer = passesBy ? setTimeout(goOn, TO_SEE * Number(settings.pace)) : undefined;
    const isOnBoard = document.activeElement?.matches(".cell") && (isAsking || passesBy);
    const first = isAsking ? 'button.sketch-hand, .cell[tabindex="0"]' : ".primary";
    if (!isOnBoard) area.current?.querySelector<HTMLElement>(first)?.focus({ preventScroll: true });
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, [frame]);
  useEffect(() => stopSound, []);

  const spied = frame.events.flatMap((event) => (event.type === "spied" ? event.cell : []));
  const note: ["better", string] = ["better", t("lessons.look_here")];
  const origin = cameFrom() ?? "/lessons";
  return (
    <div ref={area}>
      <SketchTable
        table={frame.table}
        deck={deck}
        face={(card) => faceOf(deck, card)}
        players={players}
        seat={frame.seat}
        pointed={Object.fromEntries([...frame.point, ...spied].map((cell) => [cell, note]))}
        onMove={isAsking ? move : undefined}
      >
        <p class={frame.is_wrong ? "notice" : ""}>{words}</p>
        <Problem error={error} />
        <div class="row lesson-buttons" key={`${moves.length} ${frames.length}`}>
          {!isAsking && !isLast && (frame.say || settings.pace === "tap") && (
            <button type="button" class="button primary" onClick={goOn}>
              {t(frame.is_wrong ? "ui.try_again" : "learn.next")}
              <Icon name="forward" />
            </button>
          )}
          {isLast && (
            <a
              class={`button ${next ? "" : "primary"}`}
              href={`#${origin}`}
              onClick={returningTo(origin)}
            >
              <Icon name="tick" />
              {t("lessons.finish")}
            </a>
          )}
          {isLast && next && (
            <button
              type="button"
              class="button primary"
              onClick={() => go(`/lessons/${next}`, { replace: true })}
            >
              {t("lessons.next")}
            </button>
          )}
        </div>
      </SketchTable>
    </div>
  );
}
