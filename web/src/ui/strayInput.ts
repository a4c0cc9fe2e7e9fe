// A tap acts only on what was there when the finger started for it. So does an Enter.
import { PACES, settings } from "../device/settings";

/** The longest gap between the halves of a double tap, in milliseconds, whatever the pace. */
const DOUBLE_TAP = 450;
/** A small child's comes more slowly. */
const SLOW_DOUBLE_TAP = 900;
const FOR_SMALL_CHILDREN = "main.little, main.little-door";
/** Nobody can aim at something sooner than this after it appears. */
const TO_TAKE_AIM = 350;
/** How far apart the two halves may land, in pixels. A finger strays further than a mouse. */
const SAME_SPOT = 16;
const SAME_SPOT_BY_FINGER = 40;

const CONTROLS = "button, a, label, summary, input, select, textarea";
const FIELDS = "label, input, select, textarea";
/** When one of these comes or goes, something else lies under the finger. */
const SURFACES = "main, dialog, .sheet, li";
/** Here the same button means something new once pressed: the next move, or the next row. */
const ONE_AT_A_TIME = ".stage, .prompt, li";
const NEVER_HELD_DOWN = ".stage, .prompt, #move";
const KEYS = ["Enter", " "];

interface Press {
  /** "key", or the kind of pointer. */
  by: string;
  x: number;
  y: number;
  control: Element;
  /** Its name and how many stand beside it, which change when a neighbour takes its place. */
  looks: string;
  /** The control shows something for as long as it is held. */
  holdable: boolean;
  /** When it ended, or began if it hasn't. */
  at: number;
  /** How many times the surfaces had changed before it. */
  changes: number;
  stray?: boolean;
  isRepeated?: boolean;
}

const surfaces = { changes: 0, changedAt: -Infinity };
let latest: Press | undefined;
/** The last press before `latest` that counted. */
let first: Press | undefined;
let clickToCome: Press | undefined;
let shield: Animation | undefined;

/** Only a script can set a pace beyond "quick", and it clicks faster than any finger. */
const isPerson = (): boolean => settings.pace === "tap" || settings.pace >= PACES.quick;
const controlAt = ({ target }: Event): Element =>
  (target as Element).closest("label") ??
  (target as Element).closest(CONTROLS) ??
  (target as Element);
const looksOf = (control: Element): string =>
  `${control.getAttribute("aria-label") ?? control.textContent} ${control.parentElement?.childElementCount}`;
const hasChangedSince = ({ changes, control }: Press): boolean =>
  changes !== surfaces.changes || !control.isConnected;
const longestGap = (): number =>
  document.querySelector(FOR_SMALL_CHILDREN) ? SLOW_DOUBLE_TAP : DOUBLE_TAP;
const followsAtOnce = ({ at }: Press): boolean =>
  isPerson() && performance.now() - Math.max(at, surfaces.changedAt) < longestGap();

function pressOf(event: Event, by: string, x = 0, y = 0): Press {
  const control = controlAt(event);
  const holdable = control.matches(".holdable");
  const { changes } = surfaces;
  return { by, x, y, control, looks: looksOf(control), holdable, at: performance.now(), changes };
}

/** The focus has not been moved from one control to the other, but has fallen. */
const hasLostFocus = (from: Element, to: Element): boolean =>
  !from.isConnected || from.closest("dialog") !== to.closest("dialog");

/** Whether the second half of a double tap would do something other than the first did. */
function fallsThrough(first: Press, second: Press): boolean {
  const { control, by } = second;
  if (by !== first.by) return false;
  if (by === "key") return hasLostFocus(first.control, control);
  if (control === first.control) {
    const hasNewMeaning = second.looks !== first.looks || !!control.closest(ONE_AT_A_TIME);
    return hasNewMeaning && !control.matches(FIELDS);
  }
  const reach = by !== "mouse" && hasChangedSince(first) ? SAME_SPOT_BY_FINGER : SAME_SPOT;
  return Math.hypot(second.x - first.x, second.y - first.y) < reach;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Another look at what is held down does no harm, though the click that ends it would. */
function ignoreStart(event: Event): void {
  if (!(first?.holdable && first.control === latest?.control)) ignore(event);
}

function begin(press: Press): void {
  if (latest && !latest.stray) first = latest;
  // A third tap falls where the second did. Whoever goes on tapping means it, though.
  else if (first && latest && latest.control !== first.control && !first.isRepeated) {
    Object.assign(first, { at: latest.at, isRepeated: true });
  }
  latest = press;
  press.stray = !!first && followsAtOnce(first) && fallsThrough(first, press);
}

function forget(): void {
  first = latest = undefined;
}

function onPointerDown(event: PointerEvent): void {
  const press = pressOf(event, event.pointerType, event.clientX, event.clientY);
  begin(press);
  const isShielded = shield?.playState === "running" && press.control.matches(".sheet");
  clickToCome = isShielded ? { ...press, stray: true } : press;
  if (clickToCome.stray) ignoreStart(event);
}

/** The system knows a double click too, by the speed that its user has chosen. */
function onMouseDown(event: MouseEvent): void {
  if (!clickToCome) return;
  if (event.detail === 2 && first && fallsThrough(first, clickToCome)) clickToCome.stray = true;
  if (clickToCome.stray) ignoreStart(event);
}

function onClick(event: MouseEvent): void {
  const press = clickToCome;
  clickToCome = undefined;
  // A click that counts no presses is a key's or a screen reader's, and is aimed by name.
  if (!press || !event.detail) return;
  // A touch clicks on whatever has come to lie under it by the time it lifts.
  const slipped = hasChangedSince(press) && controlAt(event) !== press.control;
  if (press.stray || slipped) ignore(event);
}

function onKeyDown(event: KeyboardEvent): void {
  if (!KEYS.includes(event.key)) forget();
  else if (event.repeat) {
    const control = controlAt(event);
    const isTyping = event.key === " " && control.matches(FIELDS);
    const hasMovedOn = latest?.stray || control !== latest?.control;
    if (!isTyping && (hasMovedOn || control.closest(NEVER_HELD_DOWN))) ignore(event);
  } else {
    begin(pressOf(event, "key"));
    if (latest?.stray) ignore(event);
  }
}

function onRelease(): void {
  if (latest) latest.at = performance.now();
}

/** A sheet comes unasked, so its buttons can't be hit until there has been time to aim. */
function shieldSheet(sheet: Element): void {
  for (const part of sheet.children) {
    shield = part.animate({ pointerEvents: ["none", "none"] }, TO_TAKE_AIM);
  }
}

const within = (nodes: NodeList, selector: string): Element[] =>
  [...nodes]
    .filter((node) => node instanceof Element)
    .flatMap((node) => (node.matches(selector) ? node : (node.querySelector(selector) ?? [])));

function noteChanges(records: MutationRecord[]): void {
  for (const { addedNodes, removedNodes } of records) {
    if (isPerson()) within(addedNodes, ".sheet").forEach(shieldSheet);
    if (within(addedNodes, SURFACES).length || within(removedNodes, SURFACES).length) {
      surfaces.changes++;
      surfaces.changedAt = performance.now();
    }
  }
}

/** Guard the whole page, until the returned function is called. */
export function guardAgainstStrayInput(): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  addEventListener("pointerdown", onPointerDown, options);
  addEventListener("mousedown", onMouseDown, options);
  addEventListener("pointerup", onRelease, options);
  // It was the start of a scroll.
  addEventListener("pointercancel", forget, options);
  addEventListener("click", onClick, options);
  addEventListener("keydown", onKeyDown, options);
  // Dictation and pasting fill a field without a key.
  addEventListener("input", () => latest?.by === "key" && forget(), options);
  const observer = new MutationObserver(noteChanges);
  observer.observe(document.body, { childList: true, subtree: true });
  return () => {
    stop.abort();
    observer.disconnect();
  };
}
