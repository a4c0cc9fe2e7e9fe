import "./daily.css";
import { useId } from "preact/hooks";
import { dailyDeal } from "../api/daily";
import type { GameName } from "../api/types";
import type { Guest } from "../home/party";
import { useSoloist } from "../home/soloist";
import { WhoPlays } from "../home/WhoPlays";
import { t } from "../texts";
import { Picture } from "../ui/Picture";
import { Screen } from "../ui/Screen";
import { Loaded } from "../ui/work";
import { dayInWords, useToday } from "./days";
import { PassOn } from "./PassOn";
import { GameArt, NotCounted, PlayButton, Stars } from "./parts";
import { play, resultOf, type Standing, standingsOf, useFresh } from "./standing";

const GAMES: GameName[] = ["concentration", "concerto"];
const MINUTES = 3;

export function DailyScreen(_: { path: string[] }) {
  const day = useToday();
  const [guest, choose] = useSoloist();
  const standings = useFresh(async () => {
    const deals = await Promise.all(GAMES.map((game) => dailyDeal(game, day)));
    return standingsOf(
      guest,
      deals.map(({ deal }) => deal),
    );
  }, `${day} ${guest.name}`);
  const days = standings.data?.[0]?.days_played;
  const isDone = standings.data?.every(({ result }) => result);
  return (
    <Screen title={t("daily.title")}>
      <div class="daily-top">
        <div class="sunrise">
          <Picture name="door-daily" />
          <div>
            <time dateTime={day}>
              <small>{dayInWords(day, { weekday: "long" })}</small>{" "}
              {dayInWords(day, { day: "numeric", month: "long" })}
            </time>
            <p>{t(isDone ? "deal.done_line" : "deal.line")}</p>
            {!!days && <b class="days-played">{t("deal.days", { count: days })}</b>}
          </div>
        </div>
        <WhoPlays chosen={guest} onChoose={choose} label={t("deal.who")} />
      </div>
      {!!standings.error && <Loaded from={standings}>{() => null}</Loaded>}
      <div class="deals" aria-busy={!standings.data && !standings.error}>
        {GAMES.map((game, index) => (
          <DayDeal key={game} game={game} guest={guest} standing={standings.data?.[index]} />
        ))}
      </div>
    </Screen>
  );
}

function DayDeal({ game, guest, standing }: { game: GameName; guest: Guest; standing?: Standing }) {
  const heading = useId();
  const result = standing && resultOf(guest, standing);
  return (
    <section class="panel deal" aria-labelledby={heading}>
      <GameArt game={game} />
      <div class="deal-words">
        <h2 id={heading}>{t(`game.${game}`)}</h2>
        {result ? (
          <>
            <Stars result={result} />
            <p>
              <b>{t("turns", { count: result.turns ?? 0 })}</b>
              {result.par !== null && ` · ${t("deal.par", { count: result.par })}`}
            </p>
          </>
        ) : (
          <>
            <p>{t(`deal.task.${game}`)}</p>
            <p class="quiet">{t("home.minutes", { count: MINUTES })}</p>
          </>
        )}
      </div>
      <div class="deal-foot stack">
        {result && <NotCounted result={result} />}
        {result && <PassOn result={result} about={heading} />}
        {standing && (!result || standing.table) && (
          <PlayButton standing={standing} about={heading} play={() => play(guest, standing)} />
        )}
      </div>
    </section>
  );
}
