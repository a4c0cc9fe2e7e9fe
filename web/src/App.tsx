import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ApiError } from "./api/errors";
import { BackupScreen } from "./backup/BackupScreen";
import { RoomScreen } from "./guide/MusicRoom";
import { RulesScreen } from "./guide/Rules";
import { Home } from "./home/Home";
import { RecoverScreen, SeatScreen } from "./lobby/Claim";
import { JoinScreen } from "./lobby/Join";
import { useWatch } from "./observable";
import { PrintScreen } from "./print/PrintScreen";
import { ProgressScreen } from "./progress/ProgressScreen";
import { ReviewScreen } from "./review/ReviewScreen";
import { address, route, startRouter } from "./router";
import { BigScreen, TableScreen } from "./table/view/TableScreen";
import { languageChange, t } from "./texts";
import { TrainScreen } from "./train/TrainScreen";
import { edition } from "./ui/edition";
import { later } from "./ui/later";
import { Screen } from "./ui/Screen";
import { ServerLine } from "./ui/ServerLine";
import { guardAgainstStrayInput } from "./ui/strayInput";
import { Problem } from "./ui/work";

/** Each screen gets the rest of the address as `path`. */
const SCREENS = new Map<string, ComponentType<{ path: string[] }>>([
  ["", Home],
  ["new", Home],
  ["table", TableScreen],
  ["screen", BigScreen],
  ["join", JoinScreen],
  ["seat", SeatScreen],
  ["recover", RecoverScreen],
  ["room", RoomScreen],
  ["rules", RulesScreen],
  ["review", ReviewScreen],
  ["progress", ProgressScreen],
  ["backup", BackupScreen],
  ["train", TrainScreen],
  ["decks", later("nav.decks", async () => (await import("./decks/DecksScreen")).DecksScreen)],
  ["print", PrintScreen],
]);
const BETWEEN_DEVICES = ["join", "seat", "recover"];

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
  return (
    <Screen title={t("nav.join")}>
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
