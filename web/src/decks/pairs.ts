// The rows of a deck of pairs, as its editor changes them.
import type { PairFace, PairsDeck } from "../api/types";

export const MOST_CHARACTERS = 500;

export type Row = [PairFace, PairFace];

/** A picture with itself or with its caption, which is also its label. */
export const isPhotoRow = ([front, back]: Row): boolean =>
  !!front.picture && !front.text && (back.picture ? back.picture === front.picture : !!back.text);

export const captionOf = ([front, back]: Row): string => back.text ?? front.label ?? "";

export function photoRow(front: PairFace, caption: string, paired: boolean): Row {
  const labelled = { ...front, label: caption };
  return [labelled, paired && caption.trim() ? { text: caption } : labelled];
}

/** A file's name as a caption, unless a camera made it up. */
export const captionFrom = (name: string): string =>
  /\d{4}.*\d{2}|^(img|dsc|pxl|image|photo)[\W_a-z]?\d*$/i.test(name)
    ? ""
    : name.replaceAll("_", " ");

const isBlank = (face: PairFace) => !Object.values(face).join("").trim();

/** Empty rows are left out, and a lone word pairs with itself. */
export function deckOf(rows: Row[]): PairsDeck {
  const whole = rows
    .map(([front, back]): Row => [isBlank(front) ? back : front, isBlank(back) ? front : back])
    .filter(([front]) => !isBlank(front));
  return { pairs: Object.fromEntries(whole.map((row, index) => [index + 1, row])) };
}
