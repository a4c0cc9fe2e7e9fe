import { t } from "../texts";
import { edition } from "./edition";

/** What the pocket edition says in place of what needs a server. */
export function ServerLine({ look }: { look: "quiet" | "notice" }) {
  return (
    <p class={look}>
      {t("pocket.needs_server")}{" "}
      {edition.readme && (
        <a href={edition.readme} target="_blank" rel="noreferrer">
          {t("pocket.readme")}
        </a>
      )}
    </p>
  );
}
