import { t } from "../texts";
import { Picture } from "../ui/Picture";
import { challengeOn } from "./challenge";
import { PassOn } from "./PassOn";
import { NotCounted, Stars, Versus } from "./parts";
import type { Result } from "./result";

/** For the final sheet of a game that was dealt from a code. */
export function DealResult({ result }: { result: Result }) {
  const { deal, day, player, turns, daysPlayed: count } = result;
  const challenge = challengeOn(deal);
  return (
    <>
      {day && (
        <div class="row deal-tally">
          <Stars result={result} />
          <a class="button days-link" href="#/daily">
            <Picture name="door-daily" />
            {count ? t("deal.days", { count }) : t("daily.title")}
          </a>
        </div>
      )}
      {challenge?.turns && turns && (
        <Versus challenge={challenge} player={player} result={result} />
      )}
      {(turns || result.isRepeat) && <NotCounted result={result} />}
      <PassOn result={result} />
    </>
  );
}
