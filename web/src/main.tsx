import "./ui/theme.css";
import "./ui/base.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./App";
import { loadBuiltInDeck } from "./cards/deck";
import { settings } from "./device/settings";
import { loadTexts } from "./texts";
import { edition } from "./ui/edition";
import { loadPictures } from "./ui/pictures";
import { markWhatIsNotToTranslate } from "./ui/translators/marks";
import { keepDrawingUnderTranslators } from "./ui/translators/redrawing";
// Last, so that it overrides the screens' own styles.
import "./ui/forced-colours.css";

const RETRY_AFTER = 1000;

async function start(): Promise<void> {
  try {
    await Promise.all([loadTexts(settings.language), loadPictures(), loadBuiltInDeck()]);
  } catch {
    // Without its texts the page can't even say what is wrong, so it keeps trying.
    setTimeout(start, RETRY_AFTER);
    return;
  }
  const root = document.getElementById("app") as HTMLElement;
  markWhatIsNotToTranslate();
  keepDrawingUnderTranslators(root);
  render(<App />, root);
}

// Any other browser is left with the apology in index.html.
if (CSS.supports("height: 1dvh") && edition.isSupported) {
  document.querySelector(".too-old")?.remove();
  start();
}
