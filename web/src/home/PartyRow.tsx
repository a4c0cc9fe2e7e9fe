import "./party.css";
import { useId, useState } from "preact/hooks";
import { t } from "../texts";
import { Icon } from "../ui/Icon";
import { playerNames } from "../ui/players";
import { PartyDialog } from "./PartyDialog";
import { PersonDialog } from "./PersonDialog";
import { Portrait } from "./Portrait";
import { asPlayer, type Guest, isPerson, type Party, withAnimals } from "./party";

/** Those about to play. A person's face opens their name and animal, and any other the choice of players. */
export function PartyRow({ party }: { party: Party }) {
  const [opened, setOpened] = useState<Guest | "party">();
  const heading = useId();
  const guests = withAnimals(party.guests);
  const names = playerNames(guests.map(asPlayer));
  const close = () => setOpened(undefined);
  return (
    <section class={`panel party ${guests.length > 2 ? "many" : ""}`} aria-labelledby={heading}>
      <h2 id={heading}>{t("home.players")}</h2>
      <div>
        {guests.map((guest, seat) => (
          <button
            key={guest.colour}
            type="button"
            class="guest"
            aria-haspopup="dialog"
            onClick={() => setOpened(isPerson(guest) ? guest : "party")}
          >
            <Portrait player={asPlayer(guest)} />
            <bdi class="one-line">{names[seat]}</bdi>
          </button>
        ))}
        <button
          type="button"
          class="party-change"
          aria-haspopup="dialog"
          onClick={() => setOpened("party")}
        >
          <span class="cameo">
            <Icon name="plus" />
          </span>
          <span class="one-line">{t("home.change_players")}</span>
        </button>
      </div>
      {opened === "party" && <PartyDialog party={party} onClose={close} />}
      {typeof opened === "object" && <PersonDialog person={opened} onClose={close} />}
    </section>
  );
}
