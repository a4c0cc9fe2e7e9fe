import "./learn.css";
import { useEffect, useState } from "preact/hooks";
import { knowledgeOf } from "../api/learning";
import type { Schemas } from "../api/types";
import { isConcertoDeck } from "../cards/deck";
import { useFresh } from "../daily/standing";
import { remember } from "../device/storage";
import { verbatim } from "../device/verbatim";
import { type Guest, startGame } from "../home/party";
import { useSoloist } from "../home/soloist";
import { WhoPlays } from "../home/WhoPlays";
import { TallyBar } from "../progress/Learnt";
import { useKnownPlayers } from "../progress/profiles";
import { go } from "../router";
import { t } from "../texts";
import { Check } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Screen } from "../ui/Screen";
import { Loaded, Problem, useAction } from "../ui/work";
import { INSTRUMENTS, loadOwnPictures, type Way } from "./faces";
import { CardByCard, MixUps, WAYS } from "./Knowledge";
import { profileToRead } from "./learner";
import { chosenWays, RoundScreen } from "./RoundScreen";

type Found = Schemas["DeckKnowledge"];

const PAIRS = 8;

/** `#/learn/<deck>` shows what is known of it. `/round` asks, and `/for/<profile>` picks whom. */
export function LearnScreen({ path: [id = INSTRUMENTS, part, profile] }: { path: string[] }) {
  if (part === "for") return <PickingPlayer id={id} profile={profile} />;
  return part === "round" ? <RoundScreen id={id} /> : <Overview id={id} />;
}

function PickingPlayer({ id, profile }: { id: string; profile?: string }) {
  const [guest, choose] = useSoloist();
  const name = useKnownPlayers().find((player) => player.id === profile)?.name;
  useEffect(() => {
    choose({ ...guest, name: name ?? guest.name });
    go(`/learn/${id}`, { replace: true });
  }, []);
  return null;
}

function Overview({ id }: { id: string }) {
  const [guest, choose] = useSoloist();
  const loading = useFresh(async () => {
    const found = await knowledgeOf(id, await profileToRead(guest));
    await loadOwnPictures(found.deck);
    return found;
  }, guest.name);
  const isOurs = id === INSTRUMENTS;
  const title = verbatim(loading.data?.name ?? "") || t(isOurs ? "learn.title" : "learn.deck");
  return (
    <Screen title={title} back={isOurs ? "/" : "/decks"}>
      <WhoPlays chosen={guest} onChoose={choose} label={t("learn.who")} />
      <Loaded from={loading}>
        {(found) => (
          <>
            <Start id={id} guest={guest} found={found} />
            <MixUps deck={found.deck} mixUps={found.knowledge.mix_ups} />
            <CardByCard deck={found.deck} knowledge={found.knowledge} />
          </>
        )}
      </Loaded>
      {isOurs && <a href="#/decks">{t("learn.own_list")}</a>}
    </Screen>
  );
}

function Start({ id, guest, found }: { id: string; guest: Guest; found: Found }) {
  const { tally, listed } = found.knowledge;
  const { run, busy, error } = useAction();
  if (tally.cards < 2) return <p class="notice">{t("error.nothing_to_learn")}</p>;
  const isBox = isConcertoDeck(found.deck);
  const ways = WAYS.map(([way]) => way).filter((way) => listed.some(({ levels }) => levels[way]));
  const playPairs = () => {
    const isByEar = !chosenWays(id).length || chosenWays(id).includes("sound");
    const deck = isBox ? `instruments-${isByEar ? "sound" : "name"}` : id;
    const options = { deck, pairs: Math.min(PAIRS, found.knowledge.most_pairs ?? PAIRS) };
    const party = { guests: [guest], starter: guest.colour };
    return startGame(party, { game: "concentration", options, mode: "due" });
  };
  return (
    <section class="panel stack" aria-label={t("learn.round")}>
      <TallyBar tally={tally} />
      <div class="row learn-starts">
        <a class="button primary" href={`#/learn/${id}/round`}>
          <Icon name="play" />
          {t("learn.start")}
        </a>
        {(!isBox || id === INSTRUMENTS) && (
          <button type="button" class="button" aria-disabled={busy} onClick={() => run(playPairs)}>
            <Icon name="cards" />
            {t("learn.play_due")}
          </button>
        )}
      </div>
      <Problem error={error} />
      {ways.length > 1 && <WayChoice id={id} ways={ways} />}
    </section>
  );
}

function WayChoice({ id, ways }: { id: string; ways: Way[] }) {
  const kept = chosenWays(id).filter((way) => ways.includes(way));
  const [chosen, setChosen] = useState(kept.length ? kept : ways);
  const toggle = (way: Way, isOn: boolean) => {
    const next = ways.filter((each) => (each === way ? isOn : chosen.includes(each)));
    // The last one can't be taken away.
    setChosen(next.length ? next : [...chosen]);
    if (next.length) remember(`ways.${id}`, next.length < ways.length ? next : []);
  };
  return (
    <fieldset class="choice">
      <legend>{t("learn.ask_by")}</legend>
      {ways.map((way) => (
        <Check
          key={way}
          label={t(`learn.way.${way}`)}
          value={chosen.includes(way)}
          onChange={(isOn) => toggle(way, isOn)}
        />
      ))}
    </fieldset>
  );
}
