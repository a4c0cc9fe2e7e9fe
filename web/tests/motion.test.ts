// Only transforms and opacity move, since a browser can animate those without drawing anything anew.
import { expect, test } from "vitest";
// @ts-expect-error: it is plain JavaScript
import { costlyMotion, costlyMotionInPage } from "../motion.mjs";

test.each([
  ["@keyframes grow { to { width: 2px; opacity: 1 } }", ["width"]],
  ["@media (hover) { a { transition: scale 1s, box-shadow 1s ease } }", ["box-shadow"]],
  ["a { transition: 1s cubic-bezier(0, 0, 1, 1) }", ["all"]],
  ["a { transition-property: color, rotate }", ["color"]],
  ["a { transition-duration: 1s }", ["all"]],
  ["a { width: 0; transition: ease-out translate 1s } b { transition: none }", []],
  ["@keyframes hop { to { transform: none; animation-timing-function: ease } }", []],
])("%s animates %j at a cost", (style, properties) => {
  expect(costlyMotion(style)).toEqual(properties);
});

test("the page animates nothing else", () => {
  expect(costlyMotionInPage()).toEqual([]);
});
