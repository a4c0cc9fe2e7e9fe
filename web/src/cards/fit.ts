export interface Shape {
  rows: number;
  columns: number;
}

export interface Fit {
  cellWidth: number;
  cellHeight: number;
}

export const shapeOf = (size: number, columns: number): Shape => ({
  rows: Math.ceil(size / columns),
  columns,
});

export const rowName = (row: number): string => String.fromCharCode(65 + row);
export const cellName = (row: number, column: number): string => `${rowName(row)}${column + 1}`;
export const positionOf = (cell: string): [number, number] => [
  cell.charCodeAt(0) - 65,
  Number(cell.slice(1)) - 1,
];

/**
 * Whether the table lies turned a quarter clockwise, with row A on the right. Places are what
 * people remember, so nothing else has a say: least of all the room that there happens to be.
 * With `eitherWay`, a tall table is turned for a device on its side too.
 */
export const liesTurned = (
  { rows, columns }: Shape,
  deviceIsUpright: boolean,
  eitherWay = false,
): boolean => (deviceIsUpright ? columns > rows : eitherWay && rows > columns);

const WIDEST = 2.6;
const TALLEST = 1.4;
/** The share of the largest width up to which a card may be wider than it is tall. */
const STRETCHED_UP_TO = 0.6;

/** The largest cards with which a table that lies in this shape is all in sight. */
export function fitTable(shape: Shape, width: number, height: number, largest: number): Fit {
  const [wide, tall] = [Math.min(width / shape.columns, largest), height / shape.rows];
  // Only a small card is stretched much: it needs all the room for a finger and a word.
  const stretched = Math.max(tall, Math.min(tall * WIDEST, largest * STRETCHED_UP_TO));
  const cellWidth = Math.floor(Math.min(wide, stretched));
  return { cellWidth, cellHeight: Math.floor(Math.min(tall, cellWidth * TALLEST)) };
}
