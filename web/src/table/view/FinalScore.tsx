import "./final.css";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../device/announcer";
import { settings } from "../../device/settings";
import { later } from "../../later";
import { go, route } from "../../router";
import { t } from "../../texts";
import { Confetti } from "../../ui/Confetti";
import { Problem, useAction } from "../../ui/work";
import type { Session } from "../link/session";
import { isCelebrated } from "../words/ending";
import { Ending } from "./Ending";

const SoloResult = later("SoloResult");

/** Seconds until another player's rematch takes this device along. */
const PLAYER_FOLLOWS_IN = 10;
/** An onlooker is not told of moves made before it comes, so it can't linger. */
const ONLOOKER_FOLLOWS_IN = 3;
const SIGNS_OF_LIFE = ["pointerdown", "keydown"];

export function FinalScore({ session }: { session: Session }) {
  const { scene, token } = session;
  const { table } = scene;
  const { run, busy, error } = useAction();
  const [leaving, setLeaving] = useState(false);
  const again = () => {
    setLeaving(true);
    if (token) run(() => session.rematch());
    else go(`/${route()[0]}/${table.next}`);
  };
  // Someone who comes back to look at an old game stays with it.
  const follows = !!table.next && !session.isLookingBack && !leaving;
  const left = useCountdown(follows, !!token, again);
  const inClass = table.class_id && `#/class/${table.class_id}`;
  const onOneDevice = table.seats.every(
    ({ kind }, seat) => kind === "bot" || scene.held.includes(seat),
  );
  // Alone, "again" could be taken for the same deal.
  const playAgain = table.seats.length > 1 ? "table.again" : "table.again_anew";
  const news = {
    "lobby.takes_along": !table.next && !!token,
    "lobby.following": left !== null,
    "lobby.has_begun": !!table.next && left === null,
  };

  return (
    <>
      {isCelebrated(scene) && <Confetti pieces={72} />}
      <section class="sheet panel stack final" aria-labelledby="outcome">
        <Ending session={session} />
        {token && table.seats.length === 1 && <SoloResult table={table} token={token} />}
        <div class="final-foot stack">
          {!inClass && (token ? !onOneDevice || left !== null : table.next) && (
            <div class={`rematch-news ${table.next ? "notice" : "quiet"}`}>
              {Object.entries(news).map(([key, shown]) => (
                <p key={key} class={shown ? "" : "unsaid"}>
                  {t(key, { seconds: left ?? PLAYER_FOLLOWS_IN })}
                </p>
              ))}
            </div>
          )}
          <Problem error={error} />
          <div class="row">
            {inClass && (
              <a class="button primary grow" href={`${inClass}/after/${table.id}`}>
                {t("class.back")}
              </a>
            )}
            {!inClass && (token ? table.mode !== "ladder" : table.next) && (
              <button
                type="button"
                class="button primary grow"
                aria-disabled={busy}
                onClick={again}
              >
                {t(table.next ? "table.join_rematch" : playAgain)}
              </button>
            )}
            {token && (
              <a class="button grow" href={`${inClass ?? "#"}/review/${table.id}`}>
                {t("table.review")}
              </a>
            )}
          </div>
        </div>
      </section>
    </>
  );
}

/**
 * The seconds left until `finish`, or null if it won't come. Nobody is taken from what they are
 * doing: any tap or key stops it, and it doesn't start behind a dialog or for a player who taps to go on.
 */
function useCountdown(wanted: boolean, isPlayer: boolean, finish: () => void): number | null {
  const [left, setLeft] = useState<number | null>(null);
  useEffect(() => {
    if (!wanted) return;
    const seconds = isPlayer ? PLAYER_FOLLOWS_IN : ONLOOKER_FOLLOWS_IN;
    if ((isPlayer && settings.pace === "tap") || document.querySelector("dialog[open]")) {
      return announce(t("lobby.has_begun"));
    }
    announce(t("lobby.following", { seconds }));
    const end = Date.now() + seconds * 1000;
    const timer = setInterval(() => {
      const rest = Math.round((end - Date.now()) / 1000);
      if (rest > 0) return setLeft(rest);
      stop();
      finish();
    }, 1000);
    const stop = () => {
      clearInterval(timer);
      for (const name of SIGNS_OF_LIFE) removeEventListener(name, stop, true);
      setLeft(null);
    };
    for (const name of SIGNS_OF_LIFE) addEventListener(name, stop, true);
    setLeft(seconds);
    return stop;
  }, [wanted]);
  return left;
}
