import "./table.css";
import "./pieces.css";
import "./screens.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { ApiError } from "../../api/errors";
import { announce } from "../../device/announcer";
import { settingsChange } from "../../device/settings";
import { claimSpeakers } from "../../device/speakers";
import { useWakeLock } from "../../device/wakeLock";
import { useWatch } from "../../observable";
import { t } from "../../texts";
import { useAfter } from "../../ui/after";
import { Screen } from "../../ui/Screen";
import { Loaded, useLoad } from "../../ui/work";
import { useFocusFollowsPlay } from "../input/focus";
import { shortcut } from "../input/input";
import { Session } from "../link/session";
import { useSeatNotice } from "../seats/notice";
import { WaitingRoom } from "../seats/WaitingRoom";
import { Concert } from "./Concert";
import { FinalScore } from "./FinalScore";
import { Hand, Offer } from "./Hand";
import { LittleEnd } from "./LittleEnd";
import { LittlePrompt } from "./LittlePrompt";
import { Players } from "./Players";
import { Prompt } from "./Prompt";
import { needsSoundCheck } from "./SoundCheck";
import { TableBar } from "./TableBar";
import { TableBoard } from "./TableBoard";
import { type Opened, TableDialog } from "./TableDialogs";

/** A blink of the connection mends itself, and is not worth a screen reader's breath. */
const SAY_OFFLINE_AFTER = 2000;
const OPEN_AGAIN_AFTER = 1500;

export function TableScreen({ path, asOnlooker }: { path: string[]; asOnlooker?: boolean }) {
  const opening = useLoad(() => Session.open(path[0] ?? "", !!asOnlooker));
  const { error, reload } = opening;
  useEffect(() => {
    if (!(error instanceof ApiError && error.code === "offline")) return;
    const timer = setTimeout(reload, OPEN_AGAIN_AFTER);
    return () => clearTimeout(timer);
  }, [error]);
  if (opening.data) return <Live session={opening.data} reopen={reload} />;
  if (!error) return <Loading />;
  return (
    <Screen title="Ricordo">
      <Loaded from={opening}>{() => null}</Loaded>
      <a href="#/">{t("ui.home")}</a>
    </Screen>
  );
}

export const BigScreen = ({ path }: { path: string[] }) => <TableScreen path={path} asOnlooker />;

const Loading = () => <main class="table loading">{t("ui.loading")}</main>;

function Live({ session, reopen }: { session: Session; reopen(): void }) {
  useWatch(session);
  useWatch(settingsChange);
  useLayoutEffect(() => session.listen(), [session]);
  useWakeLock(session.scene.view.phase !== "over");
  const offline = useAfter(SAY_OFFLINE_AFTER, !session.connected);
  useEffect(() => announce(offline ? t("table.reconnecting") : ""), [offline]);
  const { hasGainedSeat } = session;
  useEffect(() => void (hasGainedSeat && reopen()), [hasGainedSeat]);
  if (hasGainedSeat) return <Loading />;
  const waiting = session.scene.table.status === "waiting";
  return waiting ? <WaitingRoom session={session} /> : <Table session={session} />;
}

function Table({ session }: { session: Session }) {
  const { scene, playback } = session;
  const { view } = scene;
  const [opened, open] = useState<Opened | null>(() =>
    needsSoundCheck(scene) ? { dialog: "sound_check" } : null,
  );
  const isByEar = scene.byEar && view.phase !== "over";
  useLayoutEffect(() => (isByEar ? claimSpeakers() : undefined), [isByEar]);
  const game = t(`game.${view.game}`);
  const hasRematch = !!scene.table.next && !session.isLookingBack;
  const call = hasRematch ? "lobby.has_begun" : session.isMyTurn && "table.your_turn";
  const title = call ? `${t(call)} · ${game}` : game;
  useEffect(() => {
    document.title = `${title} · Ricordo`;
  }, [title]);
  useFocusFollowsPlay();
  const notice = useSeatNotice(session, () => open({ dialog: "seats" }));
  const atRest = !playback.busy;
  return (
    <main
      class={`table ${view.game} ${scene.isLittle ? "little" : ""}`}
      data-busy={playback.busy || !!session.pending}
    >
      <h1 class="unseen">{game}</h1>
      <TableBar session={session} open={open} />
      <Players session={session} onOpen={() => open({ dialog: "players" })} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the cards inside */}
      <div class="stage" onKeyDown={(event) => shortcut(session, event)}>
        <TableBoard session={session} />
        {scene.concert && <Concert session={session} />}
        {scene.offer.length > 0 && atRest && (
          <Offer
            scene={scene}
            onUncover={() => playback.tellSecret()}
            onKeep={(ensemble) => session.play(`keep ${ensemble}`)}
          />
        )}
        {view.phase === "over" &&
          (scene.isLittle ? <LittleEnd scene={scene} /> : <FinalScore session={session} />)}
      </div>
      {view.game === "concerto" && (
        <Hand
          scene={scene}
          view={view}
          onAbout={(ensemble) => open({ dialog: "room", ensemble })}
        />
      )}
      {scene.isLittle && !notice ? (
        <LittlePrompt session={session} />
      ) : (
        <Prompt session={session} note={notice?.words}>
          {notice?.button && (
            <button type="button" class="button" onClick={notice.button.press}>
              {notice.button.label}
            </button>
          )}
        </Prompt>
      )}
      {opened && <TableDialog session={session} opened={opened} open={open} />}
    </main>
  );
}
