/** The browser's decoders and canvas, for `ricordo/pocket/photos.py`. They work in a worker. */
import { type Box, grey, resize } from "./pixels";

/** Python's `bytes`, as Pyodide hands them over. */
type Bytes = { toJs(): Uint8Array<ArrayBuffer> };
/** The file's fault, or the browser's. */
type Failure = "unreadable" | "unable";
type Pen = OffscreenCanvasRenderingContext2D;

/** For each of EXIF's orientations, where a step right and a step down in the file should go. */
const TURNS = [
  [1, 0, 0, 1],
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
] as const;
/** More would start from a canvas that is too large for an iPad. */
const MOST_HALVINGS = 2;

export const photoTools = {
  /** A PNG file if the picture has see-through parts, else a JPEG. */
  shrink: (file: Bytes, longest: number, orientation: number, quality: number) =>
    withPicture(file, async (picture, newPen) => {
      const scale = Math.min(1, longest / Math.max(picture.width, picture.height));
      const width = Math.max(1, Math.round(picture.width * scale));
      const height = Math.max(1, Math.round(picture.height * scale));
      // Some browsers look at only four pixels for each that they draw, so it shrinks by halves.
      let source: ImageBitmap | OffscreenCanvas = picture;
      for (let times = 2 ** MOST_HALVINGS; times > 1; times /= 2) {
        if (times * scale >= 1) continue;
        const between = newPen(width * times, height * times);
        between.drawImage(source, 0, 0, width * times, height * times);
        source = between.canvas;
      }
      const [a, b, c, d] = TURNS[orientation - 1] ?? TURNS[0];
      const pen = a ? newPen(width, height) : newPen(height, width);
      const { canvas } = pen;
      pen.setTransform(a, b, c, d, a + c < 0 ? canvas.width : 0, b + d < 0 ? canvas.height : 0);
      pen.drawImage(source, 0, 0, width, height);
      const type = isSeeThrough(pen) ? "image/png" : "image/jpeg";
      return new Uint8Array(await (await canvas.convertToBlob({ type, quality })).arrayBuffer());
    }),

  /** Three bytes for each pixel. */
  onWhite: (file: Bytes) =>
    withPicture(file, async (picture, newPen) => {
      const { width, height } = picture;
      const pen = newPen(width, height);
      pen.fillStyle = "white";
      pen.fillRect(0, 0, width, height);
      pen.drawImage(picture, 0, 0);
      const drawn = pen.getImageData(0, 0, width, height).data;
      const data = new Uint8Array(3 * width * height);
      for (let at = 0, from = 0; at < data.length; at++, from += at % 3 ? 1 : 2) {
        data[at] = drawn[from] ?? 0;
      }
      return { width, height, data };
    }),

  grey: (colours: Bytes) => grey(colours.toJs()),

  resize: (data: Bytes, width: number, height: number, side: number, ...box: Box) =>
    resize(data.toJs(), width, height, side, box),
};

/** Frees the picture and the canvases at once, since Safari counts them until they are collected. */
async function withPicture<T>(
  file: Bytes,
  work: (picture: ImageBitmap, newPen: typeof penOf) => Promise<T>,
): Promise<T | Failure> {
  if (!canDraw()) return "unable";
  const pens: Pen[] = [];
  let picture: ImageBitmap | undefined;
  try {
    picture = await createImageBitmap(new Blob([file.toJs()]));
    return await work(picture, (width, height) => {
      const pen = penOf(width, height);
      pens.push(pen);
      return pen;
    });
  } catch {
    return picture ? "unable" : "unreadable";
  } finally {
    picture?.close();
    for (const { canvas } of pens) canvas.width = canvas.height = 0;
  }
}

/** A canvas is in sRGB, and the browser converts what is drawn on it. */
function penOf(width: number, height: number): Pen {
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("no canvas");
  pen.imageSmoothingQuality = "high";
  return pen;
}

/** An old browser has no canvas in a worker, and one that resists fingerprinting reads noise. */
function canDraw(): boolean {
  try {
    const pen = penOf(4, 4);
    pen.fillStyle = "#808080";
    pen.fillRect(0, 0, 4, 4);
    const { data } = pen.getImageData(0, 0, 4, 4);
    return data.every((value, at) => Math.abs(value - (at % 4 === 3 ? 255 : 128)) < 16);
  } catch {
    return false;
  }
}

function isSeeThrough(pen: Pen): boolean {
  const { data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  for (let at = 3; at < data.length; at += 4) {
    if ((data[at] ?? 0) < 250) return true; // rounding, or a privacy setting's noise, takes a little
  }
  return false;
}
