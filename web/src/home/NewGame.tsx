import "./newGame.css";
import { listDecks } from "../api/decks";
import { t } from "../texts";
import { Screen } from "../ui/Screen";
import { useLoad } from "../ui/work";
import { GameArt } from "./art";
import { ConcentrationPanel } from "./ConcentrationPanel";
import { ConcertoPanel } from "./ConcertoPanel";
import { Home } from "./Home";
import { PartyRow } from "./PartyRow";
import { startGame } from "./party";
import { useParty } from "./seating";

/** A game's choices. At `#/new/<game>/<deck>`, that deck is chosen, and `/look` adds a look. */
export function NewGameScreen({ path: [game, deck, look] }: { path: string[] }) {
  const party = useParty();
  const decks = useLoad(listDecks);
  if (game !== "concerto" && game !== "concentration") return <Home />;
  const Panel = game === "concerto" ? ConcertoPanel : ConcentrationPanel;
  return (
    <Screen title={t(`game.${game}`)} look="new-game">
      <p>{t(`home.${game}`)}</p>
      <GameArt game={game} />
      <PartyRow party={party} />
      <Panel
        players={party.guests.length}
        decks={decks}
        wanted={{ deck, preview: look === "look" }}
        start={(plan) => startGame(party, plan)}
      />
    </Screen>
  );
}
