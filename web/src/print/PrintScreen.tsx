import "./print.css";
import { useState } from "preact/hooks";
import { listDecks, printDeck } from "../api/decks";
import type { DeckSummary, GameName, Schemas } from "../api/types";
import { catalogue, t } from "../texts";
import { saveFile } from "../ui/download";
import { edition } from "../ui/edition";
import { Choice, Select } from "../ui/fields";
import { Picture } from "../ui/Picture";
import { Screen } from "../ui/Screen";
import { ServerLine } from "../ui/ServerLine";
import { Loaded, Problem, useAction, useLoad } from "../ui/work";

type Order = Schemas["PrintOrder"];

const GAMES: GameName[] = ["concerto", "concentration"];
const SAMPLES = { concerto: ["violin", "horn", "back"], concentration: ["QH", "QD", "back"] };
const INSTRUMENT_DECKS = ["instruments-picture", "instruments-name"];
/** Not a deck's id: it asks for the playing cards that `match: "identical"` needs. */
const IDENTICAL = "identical";
const USES_LETTER = /-(US|CA|MX|PH|CL|CO)\b/;

export function PrintScreen({ path }: { path: string[] }) {
  const decks = useLoad(async () => (edition.isPocket ? [] : listDecks()));
  return (
    <Screen title={t("print.title")}>
      <Loaded from={decks}>{(own) => <PrintForm own={own} wanted={path[0] ?? ""} />}</Loaded>
    </Screen>
  );
}

function PrintForm({ own, wanted }: { own: DeckSummary[]; wanted: string }) {
  const wantedGame = INSTRUMENT_DECKS.includes(wanted)
    ? "concentration"
    : own.find(({ id }) => id === wanted)?.game;
  const [game, setGame] = useState((wantedGame ?? "concerto") as GameName);
  const [deck, setDeck] = useState(wantedGame ? wanted : "");
  const [wishedLevel, setLevel] = useState(1);
  const [paper, setPaper] = useState<Order["paper"]>(
    USES_LETTER.test(navigator.language) ? "letter" : "a4",
  );
  const [language, setLanguage] = useState(catalogue.language);
  const [made, setMade] = useState(false);
  const making = useAction();

  const isConcerto = game === "concerto";
  const ownDeck = own.find(({ id }) => id === deck);
  const levels = ownDeck?.levels ?? [1, 2];
  const level = levels.includes(wishedLevel) ? wishedLevel : levels[0];
  const builtIn = isConcerto ? [] : [IDENTICAL, ...INSTRUMENT_DECKS];
  const decks = [
    ["", t(`print.deck.${game}`)] as const,
    ...builtIn.map((id) => [id, t(`print.deck.${id}`)] as const),
    ...own.filter((one) => one.game === game).map(({ id, name }) => [id, name] as const),
  ];

  const download = async () => {
    setMade(false);
    const cards: Pick<Order, "match" | "deck"> =
      deck === IDENTICAL ? { match: IDENTICAL } : { deck: deck || null };
    const pdf = await printDeck({ game, level, paper, language, ...cards });
    saveFile(`${ownDeck?.name ?? t(`game.${game}`)}.pdf`, pdf);
    setMade(true);
  };

  return (
    <form
      class="print panel stack"
      onChange={() => setMade(false)}
      onSubmit={(event) => {
        event.preventDefault();
        making.run(download);
      }}
    >
      <div class="print-head">
        <div class="print-fan">
          {SAMPLES[isConcerto ? "concerto" : "concentration"].map((name) => (
            <Picture key={name} name={name} />
          ))}
        </div>
        <p>{t("print.intro")}</p>
      </div>
      {wanted && !wantedGame && !edition.isPocket && <p class="notice">{t("print.no_deck")}</p>}
      <Choice
        label={t("print.game")}
        value={game}
        options={GAMES.map((name) => [name, t(`game.${name}`)])}
        onChange={(name) => {
          setGame(name);
          setDeck("");
        }}
      />
      {decks.length > 1 && (
        <Select label={t("print.deck")} value={deck} options={decks} onChange={setDeck} />
      )}
      {isConcerto && (
        <Choice
          label={t("print.level")}
          value={level ?? 1}
          options={levels.map((number) => [number, t(`level.${number}`)])}
          onChange={setLevel}
        />
      )}
      <div class="print-pair">
        <Select<Order["paper"]>
          label={t("print.paper")}
          value={paper}
          options={[
            ["a4", "A4"],
            ["letter", "Letter"],
          ]}
          onChange={setPaper}
        />
        <Select
          label={t("print.language")}
          value={language}
          options={Object.entries(catalogue.languages)}
          onChange={setLanguage}
        />
      </div>
      <button type="submit" class="button primary" aria-disabled={making.busy}>
        {t("print.make")}
      </button>
      <Problem error={making.error} />
      <p role="status">{making.busy ? t("print.making") : made && t("print.ready")}</p>
      <p class="quiet">{t("print.how")}</p>
      {edition.isPocket && <ServerLine look="quiet" />}
    </form>
  );
}
