import type { ComponentType } from "preact";
import { ourDeck } from "../api/assets";
import { t } from "../texts";
import { edition } from "./edition";
import { Screen } from "./Screen";
import { Loaded, useLoad } from "./work";

type Shown = ComponentType<{ path: string[] }>;

/** Where the page was loaded. A script that is missing there is not mended by another reload. */
const firstAddress = location.hash;

/** A screen whose script is fetched only when somebody goes there. */
export function later(title: string, load: () => Promise<Shown>): Shown {
  let Ready: Shown | undefined;
  let hasFailed = false;
  const fetchScript = async () => {
    try {
      Ready ??= await load();
      return true;
    } catch (error) {
      const mayReload = hasFailed || location.hash !== firstAddress;
      hasFailed = true;
      await (edition.checkHost ?? ourDeck)();
      if (!mayReload) throw error;
      // The server is there, so it has been upgraded, or the browser remembers an earlier failure.
      location.reload();
    }
  };
  return function Later({ path }) {
    const script = useLoad(fetchScript);
    if (Ready) return <Ready path={path} />;
    return (
      <Screen title={t(title)}>
        <Loaded from={script}>{() => null}</Loaded>
      </Screen>
    );
  };
}
