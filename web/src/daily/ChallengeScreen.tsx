import { useRef } from "preact/hooks";
import { ApiError } from "../api/errors";
import { asPlayer } from "../home/party";
import { useSoloist } from "../home/soloist";
import { variantOf } from "../home/summary";
import { WhoPlays } from "../home/WhoPlays";
import { t } from "../texts";
import { Picture } from "../ui/Picture";
import { Screen } from "../ui/Screen";
import { Loaded, Problem } from "../ui/work";
import { readChallenge, takeUp } from "./challenge";
import { PassOn } from "./PassOn";
import { GameArt, NotCounted, PlayButton, Versus } from "./parts";
import { play, resultOf, standingsOf, useFresh } from "./standing";

const FIT_FOR_AN_ADDRESS = /^[\w-]{1,100}$/;

/** `#/challenge/<code>/<the friend's result>` */
export function ChallengeScreen({ path }: { path: string[] }) {
  const challenge = readChallenge(path);
  const [guest, choose] = useSoloist();
  const standings = useFresh(async () => {
    if (!FIT_FOR_AN_ADDRESS.test(challenge.deal)) throw new ApiError("deal_damaged");
    return standingsOf(guest, [challenge.deal]);
  }, guest.name);
  const { data: [standing] = [], error } = standings;
  // What the code names is the same for everyone, so it stays while another player is looked up.
  const named = useRef(standing);
  named.current ??= standing;
  if (error instanceof ApiError && error.code.startsWith("deal_")) return <NoDeal error={error} />;

  const result = standing && resultOf(guest, standing);
  const { turns, byEar } = challenge;
  const accept = async () => {
    if (!standing) return;
    takeUp({ ...challenge, deal: standing.deal });
    await play(guest, standing, byEar);
  };
  const { game, options = {} } = named.current ?? {};
  const mode = byEar ? "ear" : null;
  return (
    <Screen title={t("deal.challenged")}>
      {game && (
        <section class="panel challenge">
          <GameArt game={game} />
          <div class="stack">
            {turns && <Versus challenge={challenge} player={asPlayer(guest)} result={result} />}
            {!result && <p class="versus-words">{t(turns ? "deal.dare" : "deal.invited")}</p>}
            {result && <NotCounted result={result} />}
            <div>
              <h2>{t(`game.${game}`)}</h2>
              <p class="quiet">{variantOf({ game, options, mode, deck_name: null })}</p>
            </div>
            <div class="deal-foot stack">
              {result && <PassOn result={result} />}
              {standing && <PlayButton standing={standing} play={accept} />}
            </div>
          </div>
        </section>
      )}
      {(!game || !!error) && <Loaded from={standings}>{() => null}</Loaded>}
      {game && <WhoPlays chosen={guest} onChoose={choose} label={t("deal.who")} />}
    </Screen>
  );
}

function NoDeal({ error }: { error: ApiError }) {
  return (
    <Screen title={t("deal.challenged")}>
      <Problem error={error} />
      <div class="row">
        <a class="button days-link" href="#/daily">
          <Picture name="door-daily" />
          {t("daily.title")}
        </a>
      </div>
    </Screen>
  );
}
