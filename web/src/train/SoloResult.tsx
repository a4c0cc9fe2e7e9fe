import { playedDeal } from "../api/daily";
import { reviewOf, snapshotOf } from "../api/tables";
import type { Snapshot } from "../api/types";
import { DealResult } from "../daily/DealResult";
import { percent } from "../review/parts";
import { Par } from "../review/SeatPanels";
import { t } from "../texts";
import { Loaded, Problem, useAction, useLoad } from "../ui/work";
import { onLadder, type Rung, startExercise } from "./start";

/** For the final score of a game played alone: par, the ladder's next step, and a challenge. */
export function SoloResult({ table, token }: { table: Snapshot; token: string }) {
  const access = { id: table.id, token };
  const played = useLoad(() => Promise.all([reviewOf(access), playedDeal(access)]));
  const [player] = table.seats;
  const { run, error } = useAction();
  const climb = (rung: Rung) =>
    run(async () => {
      // The player may have been renamed or deleted since the game ended.
      const { seats } = await snapshotOf(access);
      await startExercise(seats[0]?.name ?? "", onLadder(rung));
    });
  return (
    <Loaded from={played}>
      {([
        {
          par,
          turns,
          ladder,
          status,
          steps,
          seats: [seat],
        },
        { deal, day, seen_before, days_played },
      ]) => {
        const change = Math.sign((ladder?.pairs ?? 0) - Number(table.options.pairs));
        return (
          <>
            {par !== null && status === "finished" && <Par turns={turns} par={par} />}
            {ladder && (
              <>
                <p>
                  {seat?.recall != null && `${t("review.recall")}: ${percent(seat.recall)}. `}
                  {t(`train.ladder.${["down", "stay", "up"][change + 1]}`)}
                </p>
                <button type="button" class="button primary" onClick={() => climb(ladder)}>
                  {t("train.next", { count: ladder.pairs })}
                </button>
              </>
            )}
            {table.mode === "ladder" && !ladder && (
              <a class="button primary" href="#/train">
                {t("nav.train")}
              </a>
            )}
            <Problem error={error} />
            {deal && player && (
              <DealResult
                result={{
                  game: table.game,
                  deal,
                  day,
                  player,
                  turns: status === "finished" ? turns : undefined,
                  par,
                  byEar: table.mode === "ear",
                  isRepeat: seen_before,
                  hadStandIn: player.kind === "bot" || steps.some((step) => step.stand_in),
                  daysPlayed: days_played,
                }}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
