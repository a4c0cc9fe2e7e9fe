// Finds what the page uses that one of its oldest browsers lacks, by MDN's compatibility data.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import * as css from "css-tree";
import ts from "typescript";
import { OLDEST, OLDEST_FOR_POCKET } from "./oldest.mjs";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const path = (name) => fileURLToPath(new URL(name, import.meta.url));

/** What the page uses where it is there, and how it does without. */
const OPTIONAL = {
  "api.Navigator.share": "the button is left out",
  "api.Navigator.wakeLock": "a blank film plays",
  "api.WakeLock": "a blank film plays",
  "api.WakeLockSentinel": "a blank film plays",
  "api.OffscreenCanvasRenderingContext2D.imageSmoothingQuality": "photos are a little rougher",
  "api.StorageManager.estimate": "there is taken to be room",
  "api.Screen.orientation": "window.orientation tells",
  "api.ScreenOrientation": "window.orientation tells",
  "api.Window.orientation": "the screen's own size tells",
  "css.at-rules.media.forced-colors": "such a browser forces no colours",
  "css.properties.forced-color-adjust": "such a browser forces no colours",
  "css.properties.-webkit-tap-highlight-color": "such a browser has no highlight to turn off",
  "css.properties.-webkit-touch-callout": "such a browser has no callout to turn off",
  "css.properties.cursor": "a finger has none",
  "css.properties.overflow.clip": "it is hidden instead",
  "css.selectors.has": "three boxes are less well sized; keep it out of anything that matters",
  "html.global_attributes.autocapitalize": "capitals are not needed",
};
const isOptional = (feature) =>
  Object.keys(OPTIONAL).some((key) => `${feature}.`.startsWith(`${key}.`));

const isUpTo = (version, limit) =>
  typeof version === "string" &&
  version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** The oldest browsers that lack a feature. One of which MDN knows nothing is let through. */
function lacking(feature, prefix, browsers) {
  const { support } = feature.split(".").reduce((at, key) => at?.[key], data)?.__compat ?? {};
  const has = ([browser, version]) =>
    [support[browser === "ios" ? "safari_ios" : browser]]
      .flat()
      .some(
        (entry) =>
          isUpTo(entry.version_added, version) &&
          !isUpTo(entry.version_removed, version) &&
          !entry.flags &&
          !entry.alternative_name &&
          (!entry.prefix || prefix?.(entry.prefix)),
      );
  return support ? Object.entries(browsers).filter((oldest) => !has(oldest)) : [];
}

const UNITS = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};

function featuresOfStyle(node, { declaration }) {
  const { type, name, property, unit } = node;
  const types = ["", "color.", "image.", "gradient.", "basic-shape.", "transform-function."];
  switch (type) {
    case "Atrule":
      return [`at-rules.${name}`];
    case "Feature":
      return [`at-rules.media.${name}`];
    case "FeatureRange":
      return ["at-rules.media.range_syntax"];
    case "Declaration":
      if (property === "text-decoration" && node.value.children.size > 1) {
        return ["properties.text-decoration.includes_thickness"];
      }
      return [`properties.${property}`];
    case "Identifier":
      return [`properties.${declaration?.property}.${name}`];
    case "Function":
      return types.map((group) => `types.${group}${name}`);
    case "Dimension":
      return [
        `types.length.${Object.keys(UNITS).find((group) => UNITS[group].test(unit)) ?? unit}`,
      ];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${name}`];
    case "NestingSelector":
      return ["selectors.nesting"];
    default:
      return [];
  }
}

/** For the built style sheet, in which esbuild has lowered what it can and added prefixes. */
export function usedInStyle(text) {
  const uses = [];
  css.walk(css.parse(text, { parseCustomProperty: true }), function (node) {
    const siblings = this.block?.children;
    const prefix = (start) => siblings?.some(({ property }) => property === start + node.property);
    for (const feature of featuresOfStyle(node, this)) {
      uses.push({ feature: `css.${feature}`, prefix, place: "whole.css" });
    }
  });
  return uses;
}

/** MDN's names for something that TypeScript's library declares, as a member of this type. */
function featuresOfName(name, declaration, ownerType) {
  const owner = declaration.parent.name?.text ?? declaration.parent.parent?.name?.text;
  if (!owner) return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  // MDN lists a mixin's members under each interface that has them.
  const owners = [owner.replace(/Constructor$|^Readonly/, ""), ...ownerType];
  const isStatic = ts.isTypeLiteralNode(declaration.parent);
  const member = isStatic ? `${name}_static` : name.replace(/^on(.+)/, "$1_event");
  return owners.flatMap((each) => [
    `api.${each}.${member}`,
    `javascript.builtins.${each}.${name}`,
    `javascript.builtins.Intl.${each}.${name}`,
  ]);
}

/** The compiler knows which interface each name belongs to. */
export function usedInScripts(files) {
  const { config } = ts.readConfigFile(path("tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, path("."));
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const lineage = (type) =>
    type.isUnionOrIntersection()
      ? type.types.flatMap(lineage)
      : [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(lineage)];
  const uses = [];
  const visit = (node) => {
    if (ts.isTypeNode(node)) return;
    const file = node.getSourceFile();
    const note = (feature) => {
      const { line } = file.getLineAndCharacterOfPosition(node.getStart());
      uses.push({ feature, place: `${relative(path("."), file.fileName)}:${line + 1}` });
    };
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
      note("javascript.regular_expressions.lookbehind_assertion");
    }
    if (ts.isJsxAttribute(node))
      note(`html.global_attributes.${node.name.getText().toLowerCase()}`);
    if (ts.isJsxOpeningLikeElement(node)) note(`html.elements.${node.tagName.getText()}`);
    if (ts.isIdentifier(node)) {
      const { parent } = node;
      const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
      const isTakenOut =
        ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
      const holder = isMember ? parent.expression : isTakenOut && parent.parent;
      const type = holder && checker.getTypeAtLocation(holder).getNonNullableType();
      const symbol = type ? type.getProperty(node.text) : checker.getSymbolAtLocation(node);
      const declaration = symbol?.declarations?.[0];
      if (declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) {
        featuresOfName(node.text, declaration, type ? lineage(type) : []).forEach(note);
      }
    }
    ts.forEachChild(node, visit);
  };
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return uses;
}

export function faults(uses, browsers = OLDEST) {
  const lines = uses.flatMap(({ feature, prefix, place }) => {
    const without = isOptional(feature) ? [] : lacking(feature, prefix, browsers);
    const names = without.map((browser) => browser.join(" ")).join(", ");
    return names ? [`${place}: ${feature} is not in ${names}`] : [];
  });
  return [...new Set(lines)];
}

if (process.argv[1] === path("compat.mjs")) {
  const style = readFileSync(path("../src/ricordo/server/static/whole.css"), "utf8");
  const pocket = ["main.ts", "serviceWorker.ts", "worker/main.ts"];
  const scripts = usedInScripts(pocket.map((file) => path(`src/pocket/${file}`)));
  const isPocket = ({ place }) => place.startsWith(join("src", "pocket"));
  const found = [
    ...faults([...usedInStyle(style), ...scripts.filter((use) => !isPocket(use))]),
    ...faults(scripts.filter(isPocket), OLDEST_FOR_POCKET),
  ];
  for (const line of found) console.error(line);
  process.exitCode = found.length ? 1 : 0;
}
