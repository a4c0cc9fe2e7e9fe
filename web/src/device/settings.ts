import { Observable } from "../observable";
import { recall, remember, watchStored } from "./storage";

export const PACES = { quick: 0.55, normal: 1, slow: 1.8, tap: "tap" } as const;

interface Settings {
  /** null follows the browser. */
  language: string | null;
  theme: "system" | "light" | "dark";
  /** How long things stay, as a multiple of normal; or each flip waits for a tap. */
  pace: number | "tap";
  volume: number;
  muted: boolean;
  readAloud: boolean;
  lessMotion: boolean;
  /** Those from other devices are shown. */
  reactions: boolean;
  /** The tips that have been shown. */
  taught: string[];
}

const DEFAULTS: Settings = {
  language: null,
  theme: "system",
  pace: PACES.normal,
  volume: 0.8,
  muted: false,
  readAloud: false,
  lessMotion: false,
  reactions: true,
  taught: [],
};
const stored = () => recall<Partial<Settings>>("settings", {});

export const settings: Settings = { ...DEFAULTS, ...stored() };
export const settingsChange = new Observable();
let held: Partial<Settings> = {};

/** For a while, and not stored: as a class's teacher wants it. The player can still change them. */
export function holdSettings(values: Partial<Settings>): void {
  held = values;
  adopt({ ...DEFAULTS, ...stored() });
}

/** Only the change is written, over what is stored now: another tab may have changed the rest. */
export function changeSettings(change: Partial<Settings>): void {
  const changed = { ...stored(), ...change };
  remember("settings", changed);
  for (const name in change) delete held[name as keyof Settings];
  adopt(changed);
}

function adopt(values: Partial<Settings>): void {
  Object.assign(settings, values, held);
  applyLooks();
  settingsChange.changed();
}

watchStored("settings", () => adopt({ ...DEFAULTS, ...stored() }));

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

function applyLooks(): void {
  const { dataset } = document.documentElement;
  const systemTheme = prefersDark.matches ? "dark" : "light";
  dataset.theme = settings.theme === "system" ? systemTheme : settings.theme;
  dataset.motion = settings.lessMotion || prefersStill.matches ? "less" : "full";
}

prefersDark.addEventListener("change", applyLooks);
prefersStill.addEventListener("change", applyLooks);
applyLooks();
