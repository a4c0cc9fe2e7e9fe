import { plainCode } from "../device/tokens";

const LINK = /(?:#|%23)\/(join|seat|screen|table|class\/join|class\/card)\/([\w-]+)/i;

/** What was put in the field for a code: an invite, alone or in its link, or another of our links. */
export function readPasted(text: string): { invite: string; path?: string } {
  const [, screen = "", code] = LINK.exec(text) ?? [];
  if (!code) return { invite: text.trim().slice(0, 100) };
  const place = screen.toLowerCase();
  return place === "join" ? { invite: code } : { invite: "", path: `/${place}/${code}` };
}

const CLASS_CODE = /^([\s-]*[a-z\d]){8}[\s-]*$/i;
let typedName = "";

/** The way on for a class's code, which is longer than a table's. The name goes along unseen. */
export function pathForClass(code: string, name: string): string | undefined {
  if (!CLASS_CODE.test(code)) return;
  typedName = name.trim();
  return `/class/join/${plainCode(code)}`;
}

export function takeTypedName(): string {
  const name = typedName;
  typedName = "";
  return name;
}
