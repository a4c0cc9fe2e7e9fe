// The dialogs in which one instrument or one ensemble is changed.
import type { ComponentChildren } from "preact";
import type { ConcertoDeck, Instrument, Looks } from "../api/types";
import { CardFace } from "../cards/CardFace";
import { builtInDeck, isMedia } from "../cards/deck";
import { type Face, faceOf, familyName, nameOf } from "../cards/faces";
import { t } from "../texts";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { allEnsembles, type Edit, freeId, onTable, removeInstrument } from "./box";
import { NameField, PictureField, SoundField } from "./LooksFields";

const MOST_NEEDS = 8;

interface Props {
  deck: ConcertoDeck;
  level: number;
  edit: Edit;
  onClose(): void;
}

const upTo = (most: number) =>
  Array.from({ length: most }, (_, index) => [index + 1, `${index + 1}`] as const);

export function CardButton(props: {
  face: Face;
  count?: number;
  pressed?: boolean;
  onClick(): void;
}) {
  const { face, count = 1, pressed, onClick } = props;
  const badge = count > 1 ? ` ×${count}` : "";
  return (
    <button
      type="button"
      class="decks-card"
      aria-label={face.label + badge}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <CardFace face={face} />
      {(badge || pressed) && <span class="decks-badge">{badge || <Icon name="tick" />}</span>}
    </button>
  );
}

export function AddInstrument({
  deck,
  level,
  edit,
  onClose,
  onNew,
}: Props & { onNew(id: string): void }) {
  const all = { ...deck, instruments: { ...builtInDeck.instruments, ...deck.instruments } };
  const absent = Object.entries(all.instruments).filter(
    ([id]) => (deck.instruments[id]?.level ?? Infinity) > level,
  );
  const add = (id: string, instrument: Instrument) =>
    edit(({ instruments }) => Object.assign(instruments, { [id]: { ...instrument, level } }));
  const addOwn = () => {
    const id = freeId("instrument", deck.instruments);
    add(id, { name: t("decks.new_instrument"), family: deck.families[0] ?? "", level, copies: 1 });
    onNew(id);
  };
  return (
    <Dialog title={t("decks.add_instrument")} onClose={onClose}>
      <div class="decks-cards">
        {absent.map(([id, instrument]) => (
          <CardButton
            key={id}
            face={faceOf(all, id)}
            onClick={() => {
              add(id, instrument);
              onClose();
            }}
          />
        ))}
      </div>
      <button type="button" class="button" onClick={addOwn}>
        <Icon name="plus" />
        {t("decks.new_instrument")}
      </button>
    </Dialog>
  );
}

export function InstrumentDialog({ deck, id, edit, onClose }: Props & { id: string }) {
  const instrument = deck.instruments[id];
  if (!instrument) return null;
  const set = (to: Partial<Instrument>) =>
    edit(({ instruments }) => Object.assign(instruments[id] ?? {}, to));
  const face = faceOf(deck, id);
  const uses = allEnsembles(deck).filter(({ needs }) => needs.includes(id)).length;
  // Another of our pictures brings its name, sound and family, unless the card has its own.
  const become = (picture: string) => {
    const to: Partial<Instrument> = { picture };
    const { family = "" } = builtInDeck.instruments[picture] ?? {};
    const ourNames = [t("decks.new_instrument"), nameOf("card", face.picture ?? "")];
    if (ourNames.includes(face.label))
      to.name = picture === id ? undefined : nameOf("card", picture);
    if (!isMedia(instrument.sound ?? "")) to.sound = picture;
    set(deck.families.includes(family) ? { ...to, family } : to);
  };
  return (
    <Editing
      title={face.label}
      warning={uses ? t("decks.plays_in", { count: uses }) : ""}
      onRemove={() => edit((changed) => removeInstrument(changed, id))}
      onClose={onClose}
    >
      <div class="decks-named">
        <span class="decks-card">
          <CardFace face={face} />
        </span>
        <NameField looks={instrument} fallback={nameOf("card", id)} onChange={set} />
      </div>
      <div class="decks-fields">
        <Select
          label={t("decks.family")}
          value={instrument.family}
          options={deck.families.map((family) => [family, familyName(family)])}
          onChange={(family) => set({ family })}
        />
        <Select
          label={t("decks.copies")}
          value={instrument.copies}
          options={upTo(MOST_NEEDS)}
          onChange={(copies) => set({ copies })}
        />
        <Select
          label={t("decks.on_tables")}
          value={instrument.level}
          options={[1, 2].map((level) => [level, t(`decks.on_tables.${level}`)])}
          onChange={(level) => set({ level })}
        />
      </div>
      <h3>{t("decks.picture")}</h3>
      <div class="decks-cards decks-small">
        {Object.keys(builtInDeck.instruments).map((picture) => (
          <CardButton
            key={picture}
            face={{ kind: "instrument", label: nameOf("card", picture), picture }}
            pressed={picture === face.picture}
            onClick={() => become(picture)}
          />
        ))}
      </div>
      <PictureField onChange={set} />
      <SoundField kind="card" id={id} looks={instrument} onChange={set} />
    </Editing>
  );
}

export function EnsembleDialog({ deck, level, id, edit, onClose }: Props & { id: string }) {
  const ensemble = deck.ensembles[level]?.[id];
  if (!ensemble) return null;
  const { needs, points } = ensemble;
  const set = (to: Looks | { points: number } | { needs: string[] }) =>
    edit(({ ensembles }) => Object.assign(ensembles[level]?.[id] ?? {}, to));
  return (
    <Editing
      title={nameOf("ensemble", id, ensemble)}
      onRemove={() => edit(({ ensembles }) => delete ensembles[level]?.[id])}
      onClose={onClose}
    >
      <div class="decks-named">
        <NameField looks={ensemble} fallback={nameOf("ensemble", id)} onChange={set} />
        <Select
          label={t("decks.points")}
          value={points}
          options={upTo(99)}
          onChange={(points) => set({ points })}
        />
      </div>
      <b id="decks-needs">{t("decks.needs")}</b>
      <div class="decks-needs" role="group" aria-labelledby="decks-needs">
        {needs.map((need, place) => (
          <CardButton
            key={place}
            face={faceOf(deck, need)}
            onClick={() => set({ needs: needs.filter((_, other) => other !== place) })}
          />
        ))}
      </div>
      <fieldset class="decks-cards">
        <legend>{t(needs.length < MOST_NEEDS ? "decks.add_need" : "decks.needs_full")}</legend>
        {onTable(deck, level).map(([need]) => (
          <CardButton
            key={need}
            face={faceOf(deck, need)}
            onClick={() => set({ needs: [...needs, need].slice(0, MOST_NEEDS) })}
          />
        ))}
      </fieldset>
      <p class="unseen" role="status">
        {needs.map((need) => faceOf(deck, need).label).join(", ")}
      </p>
      <PictureField own={ensemble.picture} onChange={set} />
      <SoundField kind="ensemble" id={id} looks={ensemble} onChange={set} />
    </Editing>
  );
}

function Editing(props: {
  title: string;
  warning?: string;
  onRemove(): void;
  onClose(): void;
  children: ComponentChildren;
}) {
  const { title, warning, onRemove, onClose, children } = props;
  const remove = () => {
    onRemove();
    onClose();
  };
  return (
    <Dialog title={title} wide onClose={onClose}>
      {children}
      <div class="row">
        <button type="button" class="button primary" onClick={onClose}>
          {t("decks.done")}
        </button>
        <button type="button" class="button" onClick={remove}>
          <Icon name="bin" />
          {t("decks.remove")}
        </button>
        {warning && <span class="quiet">{warning}</span>}
      </div>
    </Dialog>
  );
}
