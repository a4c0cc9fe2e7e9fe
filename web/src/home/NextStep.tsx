import { nextStepOf } from "../api/profiles";
import type { Schemas } from "../api/types";
import { verbatim } from "../device/verbatim";
import { t } from "../texts";
import { Icon } from "../ui/Icon";
import { Avatar } from "../ui/players";
import { useLoad } from "../ui/work";
import { asPlayer, profileOf } from "./party";
import { soloist } from "./soloist";

/** The one thing that is suggested to whoever plays alone here. Failing, it suggests nothing. */
export function useNextStep() {
  const id = profileOf(soloist())?.id;
  return useLoad(async () => (id ? (await nextStepOf(id)).step : null), id).data;
}

export function NextStep({ step: { why, id, name, count } }: { step: Schemas["NextStep"] }) {
  const isLesson = why === "habit" || why === "lesson";
  const own = name && verbatim(name);
  return (
    <a class="panel next-step" href={isLesson ? `#/lessons/${id}` : `#/learn/${id}`}>
      <Avatar player={asPlayer(soloist())} />
      <span>
        <b>{own || t(isLesson ? `lesson.${id}.title` : "learn.title")}</b>{" "}
        {t(`next.${why}`, { count: count ?? 0 })}
      </span>
      <Icon name="forward" />
    </a>
  );
}
