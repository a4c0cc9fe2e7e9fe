// Finds the properties that a style sheet animates, other than transforms and opacity.
import { readdirSync, readFileSync } from "node:fs";
import * as css from "css-tree";

const CHEAP = ["transform", "translate", "scale", "rotate", "opacity", "none"];
const TIMING = /^(ease|linear|step-|animation-timing-function)/;

function transitioned(value) {
  const layers = [[]];
  for (const part of value.children) {
    if (part.type === "Operator") layers.push([]);
    else if (part.type === "Identifier" && !TIMING.test(part.name)) layers.at(-1).push(part.name);
  }
  return layers.map(([property = "all"]) => property);
}

export function costlyMotion(style) {
  const animated = [];
  css.walk(css.parse(style), {
    visit: "Declaration",
    enter({ property, value }) {
      const names = (other) => other.property === "transition-property";
      if (this.atrule?.name === "keyframes") animated.push(property);
      else if (/^transition(-property)?$/.test(property)) animated.push(...transitioned(value));
      else if (property === "transition-duration" && !this.block.children.some(names)) {
        animated.push("all");
      }
    },
  });
  return animated.filter((property) => !CHEAP.includes(property) && !TIMING.test(property));
}

export function costlyMotionInPage() {
  const source = new URL("src/", import.meta.url);
  return readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith(".css"))
    .flatMap((file) =>
      costlyMotion(readFileSync(new URL(file, source), "utf8")).map((what) => `${file}: ${what}`),
    );
}
