import "./ending.css";
import { useEffect } from "preact/hooks";
import { reviewOf } from "../../api/tables";
import { announce } from "../../device/announcer";
import { t } from "../../texts";
import { Confetti } from "../../ui/Confetti";
import { Picture } from "../../ui/Picture";
import { Avatar } from "../../ui/players";
import { useLoad } from "../../ui/work";
import type { Session } from "../link/session";
import { outcome, scoreInWords } from "../words/describe";
import { championsOf, oursAt, praise, winnersOf } from "../words/ending";

/** A celebration if someone here has won, and a good word for all here who have not. */
export function Ending({ session }: { session: Session }) {
  const { scene } = session;
  const { seats } = scene.table;
  const winners = winnersOf(scene);
  const champions = championsOf(scene);
  const isWon = champions.length > 0;
  const others = scene.held.filter((seat) => !winners.includes(seat));
  const praises = usePraises(session, others);
  // For one alone, the good word is the news. Several each have theirs beside their score.
  const [only = -1] = scene.isShared ? [] : others;
  const heading = <h2 id="outcome">{outcome(scene)}</h2>;
  const isSolo = seats.length === 1;
  const scoreIsPlain = isSolo && isWon && scene.view.game === "concentration";
  const faces = isWon ? champions : oursAt(scene);
  return (
    <>
      <div class={`banner ${isWon ? "won" : "kind"} ${isSolo || seats.length > 3 ? "low" : ""}`}>
        <div class="banner-faces" style={{ "--faces": faces.length }}>
          {isWon && <Confetti pieces={20} />}
          {faces.map((seat) => (
            <Avatar key={seat} player={scene.seat(seat)} mood="pleased" />
          ))}
          <Picture name={isWon ? "trophy" : "rosette"} class="prize" />
        </div>
        <div class="banner-words">
          {isWon ? heading : <p class="cheer">{t("table.well_played")}</p>}
          {only >= 0 && <p class="praise">{praises[only]}</p>}
        </div>
      </div>
      {!isWon && heading}
      {!scoreIsPlain && (
        <ul
          class={`plain final-scores ${seats.length > 3 && (only >= 0 || !others.length) ? "many" : ""}`}
        >
          {seats.map((player, seat) => (
            <li key={seat} class={winners.includes(seat) ? "winner" : ""}>
              <Avatar player={player} mood="pleased" />
              <bdi>{scene.name(seat)}</bdi>
              <span class="final-score">{scoreInWords(scene, seat)}</span>
              {only < 0 && others.includes(seat) && <p class="praise">{praises[seat]}</p>}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** By seat. There are none until the review has come, and only thanks if it can't be had. */
function usePraises({ scene, id, token }: Session, seats: number[]): Record<number, string> {
  const wanted = seats.length > 0 && token;
  const { data, error } = useLoad(async () => wanted && reviewOf({ id, token }), wanted);
  const wordFor = (seat: number) =>
    data ? praise(scene, data, seat) : error ? t("praise.thanks") : "";
  useEffect(() => {
    if (data) announce(...seats.map((seat) => `${scene.name(seat)}: ${wordFor(seat)}`));
  }, [data]);
  return Object.fromEntries(seats.map((seat) => [seat, wordFor(seat)]));
}
