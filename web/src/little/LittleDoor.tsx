import "./little.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameName } from "../api/types";
import { loadSound, playSound } from "../device/sound";
import { recall, remember } from "../device/storage";
import { sayIfHeard } from "../device/voice";
import { asPlayer, type Guest } from "../home/party";
import { WhoPlays } from "../home/WhoPlays";
import { t } from "../texts";
import { Icon } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import { Avatar } from "../ui/players";
import { Screen } from "../ui/Screen";
import { Problem, useAction } from "../ui/work";
import { COMPANIES, type Company, guestsOf, keepChild, lastChild, startLittle } from "./start";

/** Everything here is a picture, and one tap on a game starts it. */
export function LittleDoor() {
  const [child, setChild] = useState(lastChild);
  const [company, setCompany] = useState(() => recall<Company>("company", "gentle"));
  const { run, busy, error } = useAction();
  useEffect(() => void loadSound("cue-flip"), []);
  const chooseCompany = (next: Company) => {
    setCompany(next);
    remember("company", next);
    playSound("cue-flip");
    sayIfHeard(t(`little.with.${next}`));
  };
  const chooseChild = (next: Guest) => {
    setChild(next);
    keepChild(next);
    playSound("cue-flip");
  };
  const gate = (game: GameName, picture: ComponentChildren) => (
    <button
      type="button"
      class={`gate to-${game}`}
      aria-disabled={busy}
      onClick={() => run(() => startLittle(child, game, company))}
    >
      <span class="gate-picture">{picture}</span>
      <b>{t(`little.${game}`)}</b>
      <span class="gate-play">
        <Icon name="play" />
      </span>
    </button>
  );
  return (
    <Screen title={t("little.title")} look="stack little-door">
      <div class="gates">
        {gate(
          "concentration",
          ["back", "trumpet", "trumpet", "back"].map((name, index) => (
            <Picture key={index} name={name} class={`gate-card of-${name}`} />
          )),
        )}
        {gate(
          "concerto",
          ["stage-hall", "violin", "piano"].map((name) => <Picture key={name} name={name} />),
        )}
      </div>
      <Problem error={error} />
      <Companies child={child} chosen={company} onChoose={chooseCompany} />
      <WhoPlays label={t("little.who")} chosen={child} onChoose={chooseChild} />
      <nav class="little-places" aria-label={t("home.more")}>
        <a class="panel" href="#/room">
          <Picture name="note" />
          {t("room.title")}
        </a>
        <a class="panel" href="#/album/little">
          <Picture name="door-album" />
          {t("album.title")}
        </a>
      </nav>
      <p class="quiet">{t("little.for_grown_ups")}</p>
    </Screen>
  );
}

function Companies(props: { child: Guest; chosen: Company; onChoose(company: Company): void }) {
  const { child, chosen, onChoose } = props;
  return (
    <fieldset class="companies">
      <legend class="unseen">{t("little.with")}</legend>
      {COMPANIES.map((company) => (
        <label key={company} class={company === chosen ? "chosen" : ""}>
          <input
            type="radio"
            name="company"
            checked={company === chosen}
            onChange={() => onChoose(company)}
          />
          <span>
            {company === "together" ? (
              <Picture name="together" />
            ) : (
              guestsOf(child, company).map((guest) => (
                <Avatar key={guest.colour} player={asPlayer(guest)} />
              ))
            )}
          </span>
          {t(`little.with.${company}`)}
          {company === chosen && <Icon name="tick" />}
        </label>
      ))}
    </fieldset>
  );
}
