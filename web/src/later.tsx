// Components from elsewhere.ts, whose script and style are fetched when one is first drawn.

import type { ComponentType, FunctionComponent } from "preact";
import { ourDeck } from "./api/assets";
import type * as Elsewhere from "./elsewhere";
import { t } from "./texts";
import { edition } from "./ui/edition";
import { Screen } from "./ui/Screen";
import { Loaded, useLoad } from "./ui/work";

type Parts = typeof Elsewhere;

/** Where the page was loaded. A script that is missing there is not mended by another reload. */
const firstAddress = location.hash;
let parts: Parts | undefined;
let hasFailed = false;

/** The whole style sheet takes the place of the first, so that its rules keep their order. */
function loadWholeStyle(): Promise<void> {
  const first = document.querySelector<HTMLLinkElement>("link[data-whole]");
  if (!first) return Promise.resolve();
  const whole = document.createElement("link");
  Object.assign(whole, { rel: "stylesheet", href: first.dataset.whole });
  return new Promise((resolve, reject) => {
    whole.onload = () => resolve(first.remove());
    whole.onerror = () => {
      whole.remove();
      reject(new Error("whole.css did not load"));
    };
    first.after(whole);
  });
}

async function fetchParts(): Promise<true | undefined> {
  try {
    [parts] = await Promise.all([import("./elsewhere"), loadWholeStyle()]);
    return true;
  } catch (error) {
    const mayReload = hasFailed || location.hash !== firstAddress;
    hasFailed = true;
    await (edition.checkHost ?? ourDeck)();
    if (!mayReload) throw error;
    // The server is there, so it has been upgraded, or the browser remembers an earlier failure.
    location.reload();
  }
}

/** With the key of a title it is a screen, and has a screen's frame while it is on its way. */
export function later<Name extends keyof Parts>(name: Name, title?: string): Parts[Name] {
  const Later: FunctionComponent = (props) => {
    const script = useLoad(async () => !!parts || fetchParts());
    const Ready = parts?.[name] as ComponentType | undefined;
    if (Ready) return <Ready {...props} />;
    const waiting = <Loaded from={script}>{() => null}</Loaded>;
    return title ? <Screen title={t(title)}>{waiting}</Screen> : waiting;
  };
  return Later as Parts[Name];
}
