import { useState } from "preact/hooks";
import { useKnownPlayers, useRenaming } from "../progress/profiles";
import { t } from "../texts";
import { Dialog } from "../ui/Dialog";
import { edition } from "../ui/edition";
import { Icon, IconButton } from "../ui/Icon";
import { playerName, playerNames } from "../ui/players";
import { PersonDialog } from "./PersonDialog";
import { PictureChoice, Portrait } from "./Portrait";
import { asPlayer, BOTS, type Guest, keepParty, type Party, withAnimals } from "./party";
import { everyone, isFull, newcomer, seated, unseated } from "./seating";

/** Everybody who could play. A tap takes effect at once. */
export function PartyDialog({ party, onClose }: { party: Party; onClose(): void }) {
  const guests = withAnimals(party.guests);
  const names = playerNames(guests.map(asPlayer));
  const starters = guests.map((guest, seat) => ({
    name: names[seat] ?? "",
    picture: <Portrait player={asPlayer(guest)} />,
    isChosen: guest.colour === party.starter,
    choose: () => keepParty({ ...party, starter: guest.colour }),
  }));
  return (
    <Dialog title={t("home.players")} wide onClose={onClose}>
      <People party={party} />
      <h3>{t("home.opponents")}</h3>
      <ul class="plain opponents">
        {BOTS.map((kind) => (
          <Opponent key={kind} party={party} kind={kind} />
        ))}
        {!edition.isPocket && <Opponent party={party} kind="open" />}
      </ul>
      <PictureChoice label={t("home.who_starts")} look="of-people" options={starters} />
      <p class="quiet">{t("home.violin_starts")}</p>
      <div class="party-foot">
        <p class="quiet" role="status">
          {t(isFull(party) ? "home.full" : "home.playing", { count: guests.length })}
        </p>
        <button type="button" class="button primary" onClick={onClose}>
          {t("home.done")}
        </button>
      </div>
    </Dialog>
  );
}

/** A face that is tapped in and out. Of several of its kind, the last one goes. */
function toggle(party: Party, guest: Guest, isIn: boolean) {
  return {
    "aria-pressed": isIn,
    "aria-disabled": isIn ? party.guests.length < 2 : isFull(party),
    onClick: () => keepParty((isIn ? unseated : seated)(party, guest)),
  };
}

function People({ party }: { party: Party }) {
  const known = useKnownPlayers();
  const guests = withAnimals(party.guests);
  // Somebody who has no profile yet can be tapped out, and in again.
  const [tappedOut, setTappedOut] = useState<Guest[]>([]);
  useRenaming((renamed) => setTappedOut((all) => all.filter(({ name }) => renamed(name) === name)));
  const [added, setAdded] = useState<Guest>();
  return (
    <>
      <h3>{t("home.here")}</h3>
      <ul class="plain party-people">
        {everyone(guests, known, tappedOut).map((person, index) => {
          const isIn = guests.includes(person);
          const player = asPlayer(person);
          const { onClick, ...state } = toggle(party, person, isIn);
          const tap = () => {
            if (isIn) setTappedOut([person, ...tappedOut]);
            onClick();
          };
          return (
            <li key={index}>
              <button type="button" {...state} onClick={tap}>
                <Portrait player={player}>{isIn && <Icon name="tick" />}</Portrait>
                <bdi class="one-line">{playerName(player)}</bdi>
              </button>
            </li>
          );
        })}
        <li>
          <button
            type="button"
            class="party-change"
            aria-disabled={isFull(party)}
            onClick={() => isFull(party) || setAdded(newcomer(party, known))}
          >
            <span class="cameo">
              <Icon name="plus" />
            </span>
            {t("home.add_player")}
          </button>
        </li>
      </ul>
      {added && <PersonDialog person={added} isNew onClose={() => setAdded(undefined)} />}
    </>
  );
}

function Opponent({ party, kind }: { party: Party; kind: Guest["kind"] }) {
  const sitting = party.guests.filter((guest) => guest.kind === kind);
  const guest = sitting.at(-1) ?? { kind, name: "", colour: 1 };
  const isBot = kind !== "open";
  const name = t(isBot ? `bot.${kind}.name` : "home.open");
  const count = sitting.length;
  return (
    <li>
      <button type="button" {...toggle(party, guest, count > 0)}>
        <Portrait player={asPlayer(guest)}>
          {count > 1 ? count : count > 0 && <Icon name="tick" />}
        </Portrait>
        <span>
          <b>{name}</b> {count > 1 && <span class="unseen">×{count} </span>}
          {isBot && <em>{t(`home.strength.${kind}`)}</em>}{" "}
          <small>{t(isBot ? `bot.${kind}.line` : "home.open_line")}</small>
        </span>
      </button>
      {count > 0 && !isFull(party) && (
        <IconButton
          icon="plus"
          label={t("home.one_more", { name })}
          onClick={() => keepParty(seated(party, guest))}
        />
      )}
    </li>
  );
}
