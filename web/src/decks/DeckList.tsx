import { useState } from "preact/hooks";
import { deleteDeck, listDecks, readFile, renameDeck } from "../api/decks";
import type { DeckSummary } from "../api/types";
import { CardFace } from "../cards/CardFace";
import { isConcertoDeck } from "../cards/deck";
import type { Face } from "../cards/faces";
import { announce } from "../device/announcer";
import { go } from "../router";
import { t } from "../texts";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { Screen } from "../ui/Screen";
import { Loaded, Problem, useAction, useLoad } from "../ui/work";
import { DropZone, FileButton, isPhoto } from "./DropZone";
import { type Draft, exportDeck, withPictures } from "./drafts";
import { TextField } from "./parts";

interface Opened {
  files: File[];
  draft?: Draft;
}

let opened: Opened = { files: [] };

/** What was opened here, for the screen that it led to. */
export function takeOpened(): Opened {
  const taken = opened;
  opened = { files: [] };
  return taken;
}

async function open(files: File[]): Promise<void> {
  const [file] = files;
  if (!file) return;
  const draft = files.some(isPhoto) ? undefined : await readFile(file).then(withPictures);
  opened = draft && !draft.reading ? { files: [], draft } : { files };
  const kind = isConcertoDeck(draft?.deck ?? null) ? "concerto" : "photos";
  go(`/decks/${draft?.reading ? "words" : kind}`);
}

const word = (text: string): Face => ({ kind: "words", label: "", text });
const drawing = (picture: string): Face => ({ kind: "instrument", label: "", picture });
const SAMPLES = {
  words: [word("dog"), word("hund")],
  photos: [drawing("bot-casual"), drawing("bot-casual")],
  concerto: [drawing("violin"), drawing("horn")],
};

export function DeckList() {
  const decks = useLoad(listDecks);
  const opening = useAction();
  const onFiles = (files: File[]) => opening.run(() => open(files));
  return (
    <Screen title={t("nav.decks")}>
      <Loaded from={decks}>
        {(list) =>
          list.length > 0 && (
            <ul class="plain stack">
              {list.map((deck) => (
                <Saved key={deck.id} deck={deck} onChange={decks.reload} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <h2>{t("decks.make")}</h2>
      <div class="columns decks-kinds">
        {Object.entries(SAMPLES).map(([kind, faces]) => (
          <a key={kind} class="panel" href={`#/decks/${kind}`}>
            <span class="decks-fan">
              {faces.map((face, place) => (
                <span key={place} class="decks-card">
                  <CardFace face={face} />
                </span>
              ))}
            </span>
            <span>
              <h3>{t(`decks.new.${kind}`)}</h3>
              <span class="quiet">{t(`decks.new.${kind}.line`)}</span>
            </span>
          </a>
        ))}
      </div>
      <DropZone hint={t(opening.busy ? "decks.reading" : "decks.drop.any")} onFiles={onFiles}>
        <FileButton label={t("decks.open_file")} multiple onFiles={onFiles} />
      </DropZone>
      <Problem error={opening.error} />
      <p class="quiet">{t("decks.private")}</p>
    </Screen>
  );
}

function Saved({ deck, onChange }: { deck: DeckSummary; onChange(): void }) {
  const { id, name, game, size } = deck;
  const [asking, setAsking] = useState<"rename" | "delete">();
  const [newName, setNewName] = useState(name);
  const [exporting, renaming] = [useAction(), useAction()];
  const close = () => setAsking(undefined);
  const rename = async () => {
    await renameDeck(id, newName);
    close();
    onChange();
  };
  const remove = async () => {
    await deleteDeck(id);
    close();
    onChange();
    // The button that had the focus is about to go.
    setTimeout(() => {
      document.querySelector("h1")?.focus();
      announce(t("decks.deleted", { name }));
    });
  };
  const about = (action: string) => `${t(`decks.${action}`)}: ${name}`;
  return (
    <li class="panel row decks-saved">
      <div class="grow">
        <h2 dir="auto">{name}</h2>
        <p class="quiet">
          {t(`game.${game}`)} ·{" "}
          {t(deck.levels ? "decks.ensembles" : "decks.pairs", { count: size })}
        </p>
      </div>
      <div class="row">
        <a class="button primary" href={`#/new/${game}/${id}`} aria-label={about("play")}>
          <Icon name="play" />
          {t("decks.play")}
        </a>
        <a class="button" href={`#/print/${id}`} aria-label={about("print")}>
          {t("decks.print")}
        </a>
      </div>
      <div class="row">
        <a class="button" href={`#/decks/${id}`} aria-label={about("edit")}>
          {t("decks.edit")}
        </a>
        <span class="decks-tools">
          <IconButton icon="edit" label={about("rename")} onClick={() => setAsking("rename")} />
          <IconButton
            icon="download"
            label={about("export")}
            onClick={() => exporting.run(() => exportDeck(deck))}
          />
          <IconButton icon="bin" label={about("delete")} onClick={() => setAsking("delete")} />
        </span>
      </div>
      <Problem error={exporting.error} />
      {asking === "rename" && (
        <Dialog title={t("decks.rename")} onClose={close}>
          <form
            class="stack"
            onSubmit={(event) => {
              event.preventDefault();
              renaming.run(rename);
            }}
          >
            <TextField label={t("decks.name")} value={newName} onChange={setNewName} />
            <Problem error={renaming.error} />
            <button type="submit" class="button primary">
              {t("decks.save")}
            </button>
          </form>
        </Dialog>
      )}
      {asking === "delete" && (
        <Confirm
          action={t("decks.delete")}
          question={t("decks.delete_sure", { name })}
          onConfirm={remove}
          onClose={close}
        />
      )}
    </li>
  );
}
