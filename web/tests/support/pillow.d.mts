import type { Box } from "../../src/pocket/pixels";

export function byPillow(): [
  width: number,
  height: number,
  side: number,
  box: Box,
  colours: number[],
  greys: number[],
  bothResized: number[][],
][];
