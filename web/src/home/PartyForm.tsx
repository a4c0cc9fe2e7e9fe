import { usePlayers } from "../progress/profiles";
import { t } from "../texts";
import { edition } from "../ui/edition";
import { Select } from "../ui/fields";
import { Icon, IconButton } from "../ui/Icon";
import { Avatar, LONGEST_NAME, numberOf, playerNames } from "../ui/players";
import { asPlayer, BOTS, COLOURS, type Guest, type Party } from "./party";

export function PartyForm({ party, onChange }: { party: Party; onChange(party: Party): void }) {
  const { guests } = party;
  const known = (usePlayers().data ?? []).map(({ name }) => name).filter(Boolean);
  const setGuests = (next: Guest[]) => onChange({ ...party, guests: next });
  const freeColour = COLOURS.find((colour) => guests.every((guest) => guest.colour !== colour));
  const names = playerNames(guests.map(asPlayer));
  const kinds: [Guest["kind"], string][] = [
    ["here", t("home.here")],
    ["open", t("home.open")],
    ...BOTS.map((bot): [Guest["kind"], string] => [
      bot,
      `${t(`bot.${bot}.name`)} (${t("home.computer")}, ${t(`home.strength.${bot}`)})`,
    ]),
  ];
  return (
    <section class="panel stack party">
      <h2>{t("home.players")}</h2>
      <ul class="plain guests">
        {guests.map((guest) => {
          const player = asPlayer(guest);
          const number = numberOf(player);
          const change = (fields: Partial<Guest>) =>
            setGuests(guests.map((other) => (other === guest ? { ...guest, ...fields } : other)));
          return (
            <li key={guest.colour} class="guest">
              <Avatar player={player} />
              <Select
                bare
                label={t("home.kind_of", { number })}
                value={guest.kind}
                options={kinds.filter(([kind]) => !(edition.isPocket && kind === "open"))}
                onChange={(kind) => change({ kind })}
              />
              {guests.length > 1 && (
                <IconButton
                  icon="close"
                  label={t("home.remove_player", { number })}
                  onClick={() => setGuests(guests.filter((other) => other !== guest))}
                />
              )}
              {guest.kind === "here" ? (
                <input
                  aria-label={t("home.name_of", { number })}
                  placeholder={t("player_number", { number })}
                  value={guest.name}
                  maxLength={LONGEST_NAME}
                  list="known-names"
                  dir="auto"
                  onInput={(event) => change({ name: event.currentTarget.value })}
                />
              ) : (
                <p class="quiet">
                  {t(guest.kind === "open" ? "home.open_line" : `bot.${guest.kind}.line`)}
                </p>
              )}
            </li>
          );
        })}
      </ul>
      <datalist id="known-names">
        {known.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <div class="row party-foot">
        {freeColour !== undefined && (
          <button
            type="button"
            class="button"
            onClick={() => setGuests([...guests, { kind: "here", name: "", colour: freeColour }])}
          >
            <Icon name="plus" />
            {t("home.add_player")}
          </button>
        )}
        {guests.length > 1 && (
          <>
            <Select
              label={t("home.who_starts")}
              value={party.starter}
              options={guests.map(({ colour }, seat) => [colour, names[seat] ?? ""])}
              onChange={(starter) => onChange({ ...party, starter })}
            />
            <span class="quiet">{t("home.violin_starts")}</span>
          </>
        )}
      </div>
    </section>
  );
}
