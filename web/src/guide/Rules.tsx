import "./guide.css";
import type { GameName } from "../api/types";
import { hasText, t } from "../texts";
import { Picture } from "../ui/Picture";
import { Screen } from "../ui/Screen";

/** The pictures that go with a section, by its key. */
const PICTURES: Record<string, string[]> = {
  "rules.concerto.3": ["violin", "cello", "piano"],
  "rules.concerto.4": ["trumpet", "trumpet"],
  "rules.concerto.5": ["joker-strings", "joker-woodwind", "joker-brass", "joker-any"],
  "rules.concerto.6": ["spy", "coordinates", "silence", "one-more"],
  "rules.concentration.4": ["7H", "7D"],
};

export function Rules({ game }: { game: GameName }) {
  const sections: string[] = [];
  while (hasText(`rules.${game}.${sections.length + 1}.title`)) {
    sections.push(`rules.${game}.${sections.length + 1}`);
  }
  return (
    <>
      {[...sections, "rules.keys"].map((key) => (
        <section key={key} class="rule">
          <h3>{t(`${key}.title`)}</h3>
          {PICTURES[key]?.map((name, index) => (
            <Picture key={index} name={name} />
          ))}
          <p>{t(`${key}.text`)}</p>
          {hasText(`${key}.more`) && <p>{t(`${key}.more`)}</p>}
        </section>
      ))}
    </>
  );
}

export function RulesScreen() {
  return (
    <Screen title={t("rules.title")}>
      <div class="columns">
        {(["concerto", "concentration"] as const).map((game) => (
          <section key={game} class="panel stack">
            <h2>{t(`game.${game}`)}</h2>
            <Rules game={game} />
          </section>
        ))}
      </div>
    </Screen>
  );
}
