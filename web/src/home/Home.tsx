import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { listDecks } from "../api/decks";
import type { GameName } from "../api/types";
import { remember, watchStored } from "../device/storage";
import { useRenaming } from "../progress/profiles";
import { t } from "../texts";
import { edition } from "../ui/edition";
import { Icon, type IconName } from "../ui/Icon";
import { Screen } from "../ui/Screen";
import { useLoad } from "../ui/work";
import { ConcentrationPanel } from "./ConcentrationPanel";
import { ConcertoPanel } from "./ConcertoPanel";
import type { GameProps } from "./GamePanel";
import { PartyForm } from "./PartyForm";
import { lastParty, type Party, startGame } from "./party";
import { Unfinished } from "./Unfinished";

const PLACES: [path: string, text: string, icon: IconName][] = [
  ["join", "nav.join", "devices"],
  ["room", "room.title", "music"],
  ["train", "nav.train", "steps"],
  ["progress", "nav.progress", "chart"],
  ["decks", "nav.decks", "cards"],
  ["print", "nav.print", "print"],
  ["rules", "rules.title", "book"],
];

/** The home page. At `#/new/<game>/<deck>`, that deck is chosen, and `/look` adds a look. */
export function Home({ path: [wantedGame, deck, look] }: { path: string[] }) {
  const [party, setParty] = useState(lastParty);
  useEffect(() => watchStored("party", () => setParty(lastParty())), []);
  useRenaming(() => setParty(lastParty()));
  const decks = useLoad(listDecks);
  const changeParty = (next: Party) => {
    setParty(next);
    remember("party", next);
  };
  const propsFor = (game: GameName): GameProps => ({
    players: party.guests.length,
    decks,
    wanted: game === wantedGame ? { deck, preview: look === "look" } : undefined,
    start: (plan) => startGame(party, plan),
  });
  const { HomeNotes, isPocket } = edition;
  return (
    <Screen title={t("app.tagline")} back={null}>
      {HomeNotes && <HomeNotes place="top" />}
      <Unfinished />
      <PartyForm party={party} onChange={changeParty} />
      <div class="columns">
        <ConcertoPanel {...propsFor("concerto")} />
        <ConcentrationPanel {...propsFor("concentration")} />
      </div>
      <nav class="places" aria-label={t("home.more")}>
        {PLACES.filter(([path]) => !(isPocket && path === "join")).map(([path, text, icon]) => (
          <a key={path} class="panel" href={`#/${path}`}>
            <Icon name={icon} />
            {t(text)}
          </a>
        ))}
      </nav>
      {HomeNotes && <HomeNotes place="bottom" />}
    </Screen>
  );
}
