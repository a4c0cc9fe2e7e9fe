import { learntBy } from "../api/learning";
import type { Schemas } from "../api/types";
import { verbatim } from "../device/verbatim";
import { Panel } from "../review/parts";
import { t } from "../texts";
import { Loaded, useLoad } from "../ui/work";
import type { Profile } from "./profiles";

export function TallyBar({ tally: { cards, known, learning, due } }: { tally: Schemas["Tally"] }) {
  const words = [
    t("learn.known", { known, of: cards }),
    learning && t("learn.learning", { count: learning }),
    due && t("learn.due", { count: due }),
  ];
  return (
    <div class="tally">
      <span class="tally-bar" aria-hidden="true">
        <i style={{ width: `${(100 * (known + learning)) / cards}%` }} />
        <b style={{ width: `${(100 * known) / cards}%` }} />
      </span>
      {words.filter(Boolean).join(" ")}
    </div>
  );
}

/** The decks that a player has been asked about. */
export function Learnt({ profile }: { profile: Profile }) {
  const learnt = useLoad(() => learntBy(profile.id), profile);
  return (
    <Panel title={t("learn.what_you_know")}>
      <Loaded from={learnt}>
        {({ decks }) => (
          <ul class="plain columns">
            {decks.map(({ id, name, tally }) => (
              <li key={id}>
                <LearnLink id={id} name={name} profile={profile} />
                <TallyBar tally={tally} />
              </li>
            ))}
            {!decks.length && (
              <li>
                <p class="quiet">{t("learn.none_yet")}</p>
                <LearnLink id="instruments" name={null} profile={profile} />
              </li>
            )}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}

const LearnLink = ({
  id,
  name,
  profile,
}: {
  id: string;
  name: string | null;
  profile: Profile;
}) => (
  <a class="tally-link" href={`#/learn/${id}/for/${profile.id}`}>
    {verbatim(name ?? "") || t("learn.title")}
  </a>
);
