/** Sums on rows of pixels, with the results that Pillow gives on a server. */

export type Box = [left: number, top: number, right: number, bottom: number];

/** Weights are whole numbers of these parts, so that halves are rounded as they are there. */
const GREY_PARTS = 2 ** 16;
const PARTS = 2 ** 22;

export function grey(colours: Uint8Array): Uint8Array {
  const greys = new Uint8Array(colours.length / 3);
  for (let at = 0; at < greys.length; at++) {
    const red = colours[3 * at] ?? 0;
    const green = colours[3 * at + 1] ?? 0;
    const blue = colours[3 * at + 2] ?? 0;
    greys[at] = (19595 * red + 38470 * green + 7471 * blue) / GREY_PARTS + 0.5;
  }
  return greys;
}

/** The part of a picture within a box, as a square. A pixel is one byte or three. */
export function resize(
  data: Uint8Array,
  width: number,
  height: number,
  side: number,
  box: Box,
): Uint8Array {
  const [left, top, right, bottom] = box.map(Math.fround) as Box;
  const bands = data.length / (width * height);
  const narrow = resample(data, width, bands, side, left, right);
  return resample(narrow, height, side * bands, side, top, bottom);
}

/**
 * Along one axis, which has `length` places that are `stride` bytes apart. Each new place is a
 * mean of the old ones round it, weighted by a triangle.
 */
function resample(
  data: Uint8Array,
  length: number,
  stride: number,
  places: number,
  from: number,
  to: number,
): Uint8Array {
  const lines = data.length / (length * stride);
  const made = new Uint8Array(lines * places * stride);
  const step = Math.fround(to - from) / places;
  const reach = Math.max(1, step);
  const weights = new Float64Array(Math.ceil(2 * reach) + 1);
  for (let place = 0; place < places; place++) {
    const middle = from + (place + 0.5) * step;
    const first = Math.max(0, Math.round(middle - reach));
    const count = Math.min(length, Math.round(middle + reach)) - first;
    let total = 0;
    for (let each = 0; each < count; each++) {
      const weight = Math.max(0, 1 - Math.abs(first + each + 0.5 - middle) / reach);
      weights[each] = weight;
      total += weight;
    }
    for (let each = 0; each < count; each++) {
      weights[each] = Math.round(((weights[each] ?? 0) / total) * PARTS);
    }
    for (let line = 0; line < lines; line++) {
      for (let byte = 0; byte < stride; byte++) {
        const start = (line * length + first) * stride + byte;
        let sum = 0;
        for (let each = 0; each < count; each++) {
          sum += (data[start + each * stride] ?? 0) * (weights[each] ?? 0);
        }
        made[(line * places + place) * stride + byte] = sum / PARTS + 0.5;
      }
    }
  }
  return made;
}
