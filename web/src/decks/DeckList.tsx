import { useState } from "preact/hooks";
import { deleteDeck, listDecks, renameDeck } from "../api/decks";
import type { DeckSummary } from "../api/types";
import { CardFace } from "../cards/CardFace";
import type { Face } from "../cards/faces";
import { announce } from "../device/announcer";
import { useWatch } from "../observable";
import { go } from "../router";
import { t } from "../texts";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { edition } from "../ui/edition";
import { Icon, IconButton } from "../ui/Icon";
import { Screen } from "../ui/Screen";
import { Loaded, Problem, useAction, useLoad } from "../ui/work";
import { DropZone, FileButton } from "./DropZone";
import { DraftList } from "./drafts/DraftList";
import { forgetErrands } from "./drafts/errands";
import {
  allDrafts,
  draftsChange,
  forgetDraft,
  renameDraft,
  settleDrafts,
  upgradeDrafts,
} from "./drafts/kept";
import { openFiles } from "./drafts/opening";
import { forgetUnusedFiles } from "./drafts/uploads";
import { exportDeck } from "./own";
import { TextField } from "./parts";
import { ShareDialog, sizeInWords } from "./Sharing";

async function open([file, ...others]: File[]): Promise<void> {
  if (file) go(`/decks/${await openFiles([file, ...others])}`);
}

async function listAndSettle(): Promise<DeckSummary[]> {
  upgradeDrafts();
  const decks = await listDecks();
  settleDrafts(decks);
  forgetUnusedFiles();
  return decks;
}

const word = (text: string): Face => ({ kind: "words", label: "", text });
const drawing = (picture: string): Face => ({ kind: "instrument", label: "", picture });
const SAMPLES = {
  words: [word("dog"), { ...word("hund"), isSecond: true }],
  photos: [drawing("bot-casual"), drawing("bot-casual")],
  concerto: [drawing("violin"), drawing("horn")],
};

export function DeckList() {
  const decks = useLoad(listAndSettle);
  useWatch(draftsChange);
  // Without the server, the drafts can still be worked on.
  const drafts = decks.data || decks.error ? allDrafts() : [];
  const unsaved = drafts.filter(({ slot }) => !decks.data?.some(({ id }) => id === slot));
  const opening = useAction();
  const onFiles = (files: File[]) => opening.run(() => open(files));
  return (
    <Screen title={t("nav.decks")}>
      <Loaded from={decks}>
        {(list) =>
          list.length > 0 && (
            <ul class="plain stack">
              {list.map((deck) => (
                <Saved
                  key={deck.id}
                  deck={deck}
                  hasDraft={drafts.some(({ slot }) => slot === deck.id)}
                  onChange={decks.reload}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
      <DraftList drafts={unsaved} onChange={decks.reload} />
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
      {!edition.isPocket && <p class="quiet">{t("decks.private")}</p>}
    </Screen>
  );
}

function Saved(props: { deck: DeckSummary; hasDraft: boolean; onChange(): void }) {
  const { deck, hasDraft, onChange } = props;
  const { id, name, game } = deck;
  const [asking, setAsking] = useState<"rename" | "share" | "delete">();
  const [newName, setNewName] = useState(name);
  const [exporting, renaming] = [useAction(), useAction()];
  const close = () => setAsking(undefined);
  const rename = async () => {
    await renameDeck(id, newName);
    renameDraft(id, newName);
    close();
    onChange();
  };
  const remove = async () => {
    await deleteDeck(id);
    forgetDraft(id);
    forgetErrands(id);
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
        <p class="quiet">{sizeInWords(deck)}</p>
        {hasDraft && <p class="decks-unsaved">{t("decks.has_draft")}</p>}
      </div>
      <div class="row">
        <a class="button primary" href={`#/new/${game}/${id}`} aria-label={about("play")}>
          <Icon name="play" />
          {t("decks.play")}
        </a>
        <a class="button" href={`#/learn/${id}`} aria-label={about("learn")}>
          {t("decks.learn")}
        </a>
        {!edition.isPocket && (
          <a class="button" href={`#/print/${id}`} aria-label={about("print")}>
            {t("decks.print")}
          </a>
        )}
      </div>
      <div class="row">
        <a class="button" href={`#/decks/${id}`} aria-label={about("edit")}>
          {t("decks.edit")}
        </a>
        <span class="decks-tools">
          <IconButton icon="edit" label={about("rename")} onClick={() => setAsking("rename")} />
          {!edition.isPocket && (
            <IconButton icon="share" label={about("share")} onClick={() => setAsking("share")} />
          )}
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
      {asking === "share" && <ShareDialog id={id} onClose={close} />}
      {asking === "delete" && (
        <Confirm
          action={t("decks.delete")}
          question={t(hasDraft ? "decks.delete_with_draft" : "decks.delete_sure", { name })}
          onConfirm={remove}
          onClose={close}
        />
      )}
    </li>
  );
}
