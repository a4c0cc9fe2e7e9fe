import { returningTo } from "../../router";
import { t } from "../../texts";
import { Picture } from "../../ui/Picture";

const DOOR = "/little";

/** The way from a little one's table, after which Back doesn't lead to it again. */
export const DoorOut = (props: { class?: string }) => (
  <a {...props} href={`#${DOOR}`} aria-label={t("little.title")} onClick={returningTo(DOOR)}>
    <Picture name="door-little" />
  </a>
);
