// What the review opens with: the score, what decided the game, and the advice.
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { announce } from "../device/announcer";
import { t } from "../texts";
import { Dialog } from "../ui/Dialog";
import { Picture } from "../ui/Picture";
import { Avatar } from "../ui/players";
import { SketchTable, targetOf } from "./SketchTable";
import type { SeatReview, Study } from "./study";

type Advice = Schemas["Advice"];
type Exercise = Schemas["Exercise"];

interface Props {
  study: Study;
  seat: number;
}

/** The lesson of each kind of advice, and its picture. */
const KINDS: Record<Advice["kind"], [lesson: string, picture: string]> = {
  ensemble_choice: ["choosing", "trophy"],
  unused_action: ["spy-and-silence", "silence"],
  risky_flip: ["free-flips", "one-more"],
  gave_away: ["second-card", "door-cards"],
};

function decidedBy({ study: { review }, seat }: Props): string {
  const cause = review.seats[seat]?.decided_by;
  const { winners, turns, par } = review;
  if (review.seats.length === 1) {
    if (!cause) return t("coach.stopped");
    return t(`coach.${turns > (par ?? 0) ? "over_par" : "at_par"}.${cause}`);
  }
  if (review.seats.some(({ is_withheld }) => is_withheld)) return t("coach.own_only");
  if (!winners.length) return t("coach.together");
  return cause ? t(`coach.${winners.includes(seat) ? "won" : "lost"}.${cause}`) : t("coach.draw");
}

export function Opening({ study, seat }: Props) {
  const { scores, turns, par, seats } = study.review;
  const own = seats[seat] as SeatReview;
  const isAboutMemory = own.decided_by === "memory" && own.recall !== null && own.recall < 1;
  return (
    <section class="panel stack coach-opening" aria-label={t("coach.score")}>
      <ul class="plain row coach-score">
        {study.players.map((player, index) => (
          <li key={player.colour} class="row">
            <Avatar player={player} />
            <bdi>{study.name(index)}</bdi> <b>{scores[index]}</b>
          </li>
        ))}
        {par !== null && (
          <li>{`${t("turns", { count: turns })}. ${t("train.par", { count: par })}`}</li>
        )}
      </ul>
      <p>{decidedBy({ study, seat })}</p>
      {isAboutMemory && (
        <div class="row">
          <LessonLink lesson="places" />
          <LessonLink lesson="watching" />
        </div>
      )}
    </section>
  );
}

const LessonLink = ({ lesson }: { lesson: string }) => (
  <a href={`#/lessons/${lesson}`} class="button">
    {t("coach.lesson", { title: t(`lesson.${lesson}.title`) })}
  </a>
);

function costInWords({ review }: Study, cost: number): string {
  const shared = review.game === "concerto" ? "points" : "pairs";
  const amount = t(review.seats.length > 1 ? shared : "turns", {
    count: Math.max(1, Math.round(cost)),
  });
  const games = Math.round(1 / cost);
  return games > 1 ? t("coach.cost_small", { amount, games }) : t("coach.cost", { amount });
}

export function AdviceList({ study, seat }: Props) {
  const { advice, exercises } = study.review.seats[seat] as SeatReview;
  const [open, setOpen] = useState<Advice>();
  const exerciseOf = (piece: Advice) => exercises[advice.indexOf(piece)] as Exercise;
  if (!advice.length) return null;
  return (
    <>
      <ol class="plain columns level-columns coach-advice" aria-label={t("coach.advice")}>
        {advice.map((piece) => {
          const { kind, cost } = piece;
          const [lesson, picture] = KINDS[kind];
          return (
            <li key={kind} class="panel stack">
              <h2 class="panel-title" id={kind}>
                <Picture name={picture} class="review-emblem" />
                {t(`coach.${kind}`)}
              </h2>
              <p>
                {t(`coach.${kind}.line`, { count: exerciseOf(piece).times })}{" "}
                <b>{costInWords(study, cost)}</b>
              </p>
              <div class="row">
                <button
                  type="button"
                  class="button primary"
                  aria-describedby={kind}
                  onClick={() => setOpen(piece)}
                >
                  {t("coach.choose_again")}
                </button>
                <LessonLink lesson={lesson} />
              </div>
            </li>
          );
        })}
      </ol>
      {open && (
        <Dialog
          title={t("coach.move", { number: open.move })}
          onClose={() => setOpen(undefined)}
          wide
        >
          <ChooseAgain study={study} seat={seat} advice={open} exercise={exerciseOf(open)} />
        </Dialog>
      )}
    </>
  );
}

function ChooseAgain({ study, seat, ...piece }: Props & { advice: Advice; exercise: Exercise }) {
  const { table, good, played, reason } = piece.exercise;
  const { view, known } = table;
  const [chosen, setChosen] = useState<string>();
  const betterThan = (move: string) => (good.includes(move) ? move : piece.advice.better);

  const verdictOn = (move: string) => {
    const target = targetOf(betterThan(move));
    const card = known[target];
    const values = {
      cell: target,
      card: card ? study.face(card).label : "",
      ensemble: view.phase === "keep" ? study.ensemble(target).title : "",
    };
    const opening = good.includes(move) ? "right" : move === played ? "same" : "other";
    // Another good move may be good for another reason.
    const why = (card && view.phase === "flip" && FREE_CARDS[card]) || reason;
    return [t(`coach.${opening}`), t(`coach.why.${why}`, values)] as const;
  };
  const choose = (move: string) => {
    setChosen(move);
    announce(...verdictOn(move));
  };

  const phase = view.game === "concentration" ? "second" : view.phase;
  const [opening, why] = chosen ? verdictOn(chosen) : [];
  return (
    <div class="coach-dialog">
      <SketchTable
        table={table}
        deck={study.deck}
        face={(card) => study.face(card)}
        players={study.players}
        seat={seat}
        pointed={
          chosen
            ? {
                [targetOf(played)]: ["played", t("coach.played")],
                [targetOf(betterThan(chosen))]: ["better", t("coach.better")],
              }
            : {}
        }
        onMove={chosen ? undefined : choose}
      >
        {chosen ? (
          <>
            <p>
              <b>{opening}</b> {why}
            </p>
            <div class="row">
              <LessonLink lesson={KINDS[piece.advice.kind][0]} />
            </div>
          </>
        ) : (
          <p>
            {t("coach.as_you_knew")} {Object.keys(known).length > 0 && t("coach.pale")}{" "}
            <b>{t(`coach.ask.${phase}`)}</b>
          </p>
        )}
      </SketchTable>
    </div>
  );
}

const FREE_CARDS: Record<string, Exercise["reason"]> = {
  spy: "spy_card",
  "one-more": "one_more_card",
};
