import "./decks.css";
import { useState } from "preact/hooks";
import { savedDeck } from "../api/decks";
import type { ConcertoDeck, PairsDeck } from "../api/types";
import { builtInDeck, isConcertoDeck } from "../cards/deck";
import { t } from "../texts";
import { Screen } from "../ui/Screen";
import { Loaded, useLoad } from "../ui/work";
import { ConcertoEditor } from "./ConcertoEditor";
import { DeckList, takeOpened } from "./DeckList";
import { type Named, withPictures } from "./drafts";
import { PairsEditor } from "./PairsEditor";
import { WordImport } from "./WordImport";

const NEW = ["words", "photos", "concerto"];

/** `#/decks` is the list. Then comes a kind of new deck, or a saved deck's id. */
export function DecksScreen({ path: [what] }: { path: string[] }) {
  const [{ files, draft }] = useState(takeOpened);
  if (!what) return <DeckList />;
  const isNew = NEW.includes(what);
  return (
    <Screen title={t(isNew ? `decks.new.${what}` : "decks.editing")} back="/decks">
      {what === "words" && <WordImport opened={files[0]} />}
      {what === "photos" && (
        <PairsEditor start={draft as Named<PairsDeck> | undefined} opened={files} />
      )}
      {what === "concerto" && (
        <ConcertoEditor
          start={(draft as Named<ConcertoDeck>) ?? { name: t("decks.our_box"), deck: builtInDeck }}
          replace={!!draft}
        />
      )}
      {!isNew && <SavedDeck id={what} />}
    </Screen>
  );
}

function SavedDeck({ id }: { id: string }) {
  const saved = useLoad(() => savedDeck(id).then(withPictures));
  return (
    <Loaded from={saved}>
      {({ name, deck }) =>
        isConcertoDeck(deck) ? (
          <ConcertoEditor id={id} start={{ name, deck }} />
        ) : (
          <PairsEditor id={id} start={{ name, deck }} />
        )
      }
    </Loaded>
  );
}
