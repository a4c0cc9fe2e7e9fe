import "./decks.css";
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWatch } from "../observable";
import { t } from "../texts";
import { Screen } from "../ui/Screen";
import { Loaded, useLoad } from "../ui/work";
import { ConcertoEditor } from "./box/ConcertoEditor";
import { DeckList } from "./DeckList";
import { DraftBar } from "./drafts/DraftBar";
import type { Draft } from "./drafts/draft";
import { ItsErrands } from "./drafts/errands";
import { isKind, keptDraft, watchDraft } from "./drafts/kept";
import { type EditorProps, openDraft, takeArrival } from "./drafts/opening";
import { PairsEditor } from "./pairs/PairsEditor";
import { SharedDeck } from "./Sharing";
import { WordImport } from "./words/WordImport";

const EDITORS = { words: WordImport, photos: PairsEditor, concerto: ConcertoEditor };

/** `#/decks` is the list. Then comes a draft's slot: a kind of new deck, or a deck's id. */
export function DecksScreen({ path: [slot, link = ""] }: { path: string[] }) {
  if (slot === "shared") return <SharedDeck link={link} />;
  return slot ? <DraftScreen slot={slot} /> : <DeckList />;
}

function DraftScreen({ slot }: { slot: string }) {
  const [round, setRound] = useState(0);
  const [title] = useState(() => titleOf(slot));
  const opened = useLoad(() => openDraft(slot), round);
  return (
    <Screen title={t(title)} back="/decks">
      <Loaded from={opened}>
        {(draft) => <Editor draft={draft} onGone={() => setRound(round + 1)} />}
      </Loaded>
    </Screen>
  );
}

function titleOf(slot: string): string {
  if (isKind(slot)) return `decks.new.${slot}`;
  return keptDraft(slot)?.kind === "words" ? "decks.new.words" : "decks.editing";
}

function Editor({ draft, onGone }: { draft: Draft; onGone(): void }) {
  const [arrival] = useState(takeArrival);
  useWatch(draft);
  useWatch(draft.errands);
  useEffect(() => {
    draft.follow();
    return watchDraft(draft.slot, draft.follow);
  }, [draft]);
  useEffect(() => void (draft.isGone && onGone()), [draft.isGone]);
  const OfItsKind = EDITORS[draft.kind] as ComponentType<EditorProps>;
  return (
    <ItsErrands.Provider value={draft.errands}>
      <DraftBar draft={draft} />
      <OfItsKind draft={draft} arrival={arrival} />
    </ItsErrands.Provider>
  );
}
