import "./classes.css";
import type { ComponentType } from "preact";
import { ApiError } from "../api/errors";
import { keptClass } from "../device/classKeys";
import { t } from "../texts";
import { Screen } from "../ui/Screen";
import { Problem } from "../ui/work";
import { ByCard, ByKey, Entering } from "./Entering";
import { Hub } from "./Hub";
import { Projector } from "./Projector";
import { PupilScreen } from "./pupil/PupilScreen";
import { TeacherScreen } from "./teacher/TeacherScreen";

interface Props {
  path: string[];
  /** The table's screen, which lies in the page's first script and can't be imported from here. */
  Table: ComponentType<{ path: string[] }>;
}

/** All that is at `#/class`. */
export function ClassScreen({ path: [first, ...rest], Table }: Props) {
  const [second = "", third = ""] = rest;
  if (!first) return <Hub />;
  if (first === "join") return <Entering code={second} also={third === "also"} />;
  if (first === "card") return <ByCard link={second} />;
  if (first === "key") return <ByKey id={second} token={third} />;
  if (first === "screen") return <Projector id={second} token={third} />;
  const own = first === "teach" ? keptClass("teacher", second) : keptClass("pupil", first);
  if (!own) {
    return (
      <Screen title={t("class.title")} back="/class">
        <Problem error={new ApiError("not_in_class")} />
        <a href="#/class">{t("class.title")}</a>
      </Screen>
    );
  }
  if (first === "teach") return <TeacherScreen own={own} path={rest.slice(1)} />;
  return <PupilScreen own={own} path={rest} Table={Table} />;
}
