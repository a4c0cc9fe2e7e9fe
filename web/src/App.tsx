import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ApiError } from "./api/errors";
import { Home } from "./home/Home";
import { later } from "./later";
import { useWatch } from "./observable";
import { address, route, startRouter } from "./router";
import { BigScreen, TableScreen } from "./table/view/TableScreen";
import { languageChange, t } from "./texts";
import { edition } from "./ui/edition";
import { Screen } from "./ui/Screen";
import { ServerLine } from "./ui/ServerLine";
import { guardAgainstStrayInput } from "./ui/strayInput";
import { Problem } from "./ui/work";

const ClassScreen = later("ClassScreen", "class.title");

/** Each screen gets the rest of the address as `path`. */
const SCREENS = new Map<string, ComponentType<{ path: string[] }>>([
  ["", Home],
  ["table", TableScreen],
  ["screen", BigScreen],
  ["new", later("NewGameScreen", "home.choices")],
  ["little", later("LittleDoor", "little.title")],
  ["daily", later("DailyScreen", "daily.title")],
  ["challenge", later("ChallengeScreen", "deal.challenged")],
  ["album", later("AlbumScreen", "album.title")],
  ["join", later("JoinScreen", "nav.join")],
  ["seat", later("SeatScreen", "nav.join")],
  ["recover", later("RecoverScreen", "nav.join")],
  ["class", ({ path }) => <ClassScreen path={path} Table={TableScreen} />],
  ["room", later("RoomScreen", "room.title")],
  ["rules", later("RulesScreen", "rules.title")],
  ["review", later("ReviewScreen", "table.review")],
  ["progress", later("ProgressScreen", "nav.progress")],
  ["backup", later("BackupScreen", "pocket.backup")],
  ["train", later("TrainScreen", "nav.train")],
  ["learn", later("LearnScreen", "learn.title")],
  ["lessons", later("LessonsScreen", "lessons.title")],
  ["decks", later("DecksScreen", "nav.decks")],
  ["print", later("PrintScreen", "nav.print")],
]);
const BETWEEN_DEVICES = ["join", "seat", "recover", "class"];

startRouter();

export function App() {
  useWatch(address);
  useWatch(languageChange);
  const [name = "", ...path] = route();
  const isOutOfReach = edition.isPocket && BETWEEN_DEVICES.includes(name);
  const Shown = isOutOfReach ? NeedsServer : (SCREENS.get(name) ?? NoSuchPage);
  const { hash } = location;
  useLayoutEffect(guardAgainstStrayInput, []);
  return <Shown key={hash} path={path} />;
}

function NeedsServer() {
  const isClass = route()[0] === "class";
  return (
    <Screen title={t(isClass ? "class.title" : "nav.join")}>
      {isClass && <p>{t("class.needs_server")}</p>}
      <ServerLine look="notice" />
      <a href="#/">{t("ui.home")}</a>
    </Screen>
  );
}

function NoSuchPage() {
  return (
    <Screen title="Ricordo">
      <Problem error={new ApiError("no_such_page")} />
      <a href="#/">{t("ui.home")}</a>
    </Screen>
  );
}
