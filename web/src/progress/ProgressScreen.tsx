import "./progress.css";
import { useEffect, useRef } from "preact/hooks";
import { progressOf } from "../api/profiles";
import { watchRestores } from "../backup/actions";
import { verbatim } from "../device/verbatim";
import { t } from "../texts";
import { Choice, Select } from "../ui/fields";
import { Picture } from "../ui/Picture";
import { useKept } from "../ui/place";
import { Screen } from "../ui/Screen";
import { Loaded, useLoad } from "../ui/work";
import { Bests, History } from "./GamePanels";
import { Keeping } from "./Keeping";
import { Learnt } from "./Learnt";
import { type Profile, usePlayers } from "./profiles";
import { SpanNow, SpanOverTime } from "./SpanPanels";

const MOST_SIDE_BY_SIDE = 6;

export function ProgressScreen(_: { path: string[] }) {
  const profiles = usePlayers();
  useEffect(() => watchRestores(profiles.reload), []);
  const [chosen, setChosen] = useKept<string | undefined>("profile", undefined);
  const changed = (profile?: Profile) => {
    setChosen(profile?.id);
    profiles.reload();
  };
  // What a backup brings is drawn above the word on how it went, and would push that out of sight.
  const isJustRestored = useRef(false);
  const restored = () => {
    isJustRestored.current = true;
    profiles.reload();
  };
  const drawn = () => {
    if (isJustRestored.current) document.querySelector(".backup")?.scrollIntoView(false);
    isJustRestored.current = false;
  };
  return (
    <Screen title={t("nav.progress")}>
      <Loaded from={profiles}>
        {(all) => {
          const profile = all.find(({ id }) => id === chosen) ?? all[0];
          const Picker = all.length > MOST_SIDE_BY_SIDE ? Select : Choice;
          return (
            <>
              {profile && (
                <Picker
                  label={t("progress.whose")}
                  value={profile.id}
                  options={all.map(({ id, name }) => [
                    id,
                    verbatim(name) || t("progress.nameless"),
                  ])}
                  onChange={setChosen}
                />
              )}
              {profile ? <Player profile={profile} onDrawn={drawn} /> : <NoGames />}
              {profile && <Learnt profile={profile} />}
              <Keeping profile={profile} onChange={changed} onRestored={restored} />
            </>
          );
        }}
      </Loaded>
    </Screen>
  );
}

function Player({ profile, onDrawn }: { profile: Profile; onDrawn(): void }) {
  const loading = useLoad(() => progressOf(profile.id), profile);
  useEffect(() => {
    if (loading.data) onDrawn();
  }, [loading.data]);
  return (
    <Loaded from={loading}>
      {(progress) =>
        progress.history.length ? (
          <>
            <div class="columns level-columns">
              <SpanNow progress={progress} />
              <SpanOverTime progress={progress} />
            </div>
            <div class="columns">
              <div class="stack">
                <Bests progress={progress} />
                <a class="panel row album-link" href="#/album">
                  <Picture name="door-album" />
                  {t("album.title")}
                </a>
              </div>
              <History progress={progress} />
            </div>
          </>
        ) : (
          <NoGames />
        )
      }
    </Loaded>
  );
}

function NoGames() {
  return (
    <div class="panel row">
      <p class="grow">{t("progress.no_games")}</p>
      <a class="button primary" href="#/train">
        {t("nav.train")}
      </a>
    </div>
  );
}
