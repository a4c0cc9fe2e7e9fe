import "./teacher.css";
import { useEffect } from "preact/hooks";
import { answerAsk } from "../../api/classes";
import type { TeachersPulse } from "../../api/classFeed";
import type { Schemas } from "../../api/types";
import { forgetClass, type Kept, keepClass, pathOf } from "../../device/classKeys";
import { verbatim } from "../../device/verbatim";
import { t } from "../../texts";
import { Screen } from "../../ui/Screen";
import { Loaded, Problem } from "../../ui/work";
import { ClassReview, Trouble } from "../parts";
import { isShutOut, useClass } from "../useClass";
import { Now } from "./Now";
import { Cards, Pupils } from "./Pupils";
import { Results } from "./Results";
import { SetUp } from "./SetUp";
import { type Teaching, useTeaching } from "./teaching";

const TABS = { now: Now, pupils: Pupils, results: Results, more: SetUp };
/** Being present by a request runs out with no word from the server. */
const LOOK_EVERY = 30_000;

export function TeacherScreen({
  own,
  path: [part = "now", ...rest],
}: {
  own: Kept;
  path: string[];
}) {
  const home = pathOf("teacher", own.id);
  const followed = useClass<Schemas["Overview"], TeachersPulse>(own);
  const { data: view, pulse, error, reload } = followed;
  useEffect(() => {
    const timer = setInterval(reload, LOOK_EVERY);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (view) keepClass("teacher", own, view.name);
    if (isShutOut(error)) forgetClass("teacher", own.id);
  }, [view?.name, view?.round?.id, error]);
  if (part === "review") return <ClassReview own={own} path={rest} back={`${home}/results`} />;
  const Tab = part === "cards" ? Cards : (TABS[part as keyof typeof TABS] ?? Now);
  return (
    <Screen title={verbatim(view?.name ?? own.name)} back="/class" look="stack teacher">
      {view ? (
        <>
          <nav class="teacher-tabs" aria-label={view.name}>
            {Object.keys(TABS).map((tab) => (
              <a
                key={tab}
                href={`#${home}/${tab}`}
                aria-current={tab === part ? "page" : undefined}
              >
                {t(`class.tab.${tab}`)}
              </a>
            ))}
          </nav>
          <Trouble error={error} />
          <Asks own={own} view={view} reload={reload} />
          <Tab own={own} view={view} pulse={pulse} reload={reload} />
        </>
      ) : isShutOut(error) ? (
        <Problem error={error} />
      ) : (
        <Loaded from={followed}>{() => null}</Loaded>
      )}
    </Screen>
  );
}

/** They come unasked, so they lie over the page and move nothing. */
function Asks(props: Teaching) {
  const { own, view } = props;
  const { act, error } = useTeaching(props);
  const asked = view.pupils.filter(({ asks }) => asks);
  return (
    <div class="teacher-asks" role="status">
      {asked.map(({ id, name, asks }) => (
        <div key={id} class="panel row">
          <p class="grow" id={`ask-${id}`}>
            {t(asks > 1 ? "class.asks" : "class.ask", { name: verbatim(name) })}
          </p>
          {[true, false].map((agrees) => (
            <button
              key={agrees}
              type="button"
              class={`button ${agrees ? "primary" : ""}`}
              aria-describedby={`ask-${id}`}
              onClick={() => act(() => answerAsk(own, id, agrees))}
            >
              {t(agrees ? "class.yes" : "class.no")}
            </button>
          ))}
          <Problem error={error} />
        </div>
      ))}
    </div>
  );
}
