import "./board.css";
import type { ComponentChildren, DOMAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isUpright, orientationChange } from "../device/orientation";
import { useWatch } from "../observable";
import { t } from "../texts";
import { Picture } from "../ui/Picture";
import { CardFace } from "./CardFace";
import type { Face } from "./faces";
import {
  cellName,
  type Fit,
  fitTable,
  liesTurned,
  positionOf,
  rowName,
  type Shape,
  shapeOf,
} from "./fit";

export interface CellLooks {
  /** Left out for a card that is face down. */
  face?: Face;
  empty?: boolean;
  /** It can be chosen now. */
  enabled?: boolean;
  class?: string;
  /** Read out after the cell and its card. */
  note?: string;
  /** Lies on top of the card. */
  overlay?: ComponentChildren;
}

export interface RimToken {
  cell: string;
  colour: number;
  label: string;
}

interface Props {
  size: number;
  columns: number;
  looks(cell: string): CellLooks;
  onChoose?(cell: string): void;
  /** Further handlers for a cell's button. */
  handlers?(cell: string): DOMAttributes<HTMLButtonElement>;
  /** Give a list, even an empty one, to leave room for tokens round the rim. */
  rim?: RimToken[];
  /** For those who can't read: no coordinates, no rim, and no names under pictures. */
  isPlain?: boolean;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const range = (length: number) => Array.from({ length }, (_, index) => index);

/** The grid of cards with its labels. It fills its parent, which gives it a size. */
export function Board({ size, columns, looks, onChoose, handlers, rim, isPlain }: Props) {
  const shape = shapeOf(size, columns);
  useWatch(orientationChange);
  const turned = liesTurned(shape, isUpright, isPlain);
  const lying = turned ? { rows: columns, columns: shape.rows } : shape;
  const [frame, fit] = useFit(lying, isPlain ? 1 : rim ? 2.25 : 1.25, isPlain ? 19 : 15);
  const [focused, setFocused] = useState("A1");

  /** Grid lines for a row and a column, where -1 is the labels and one past the end the rim. */
  const place = (row: number, column: number) => {
    const mirrored = row < 0 || row === shape.rows ? row : shape.rows - 1 - row;
    const [down, across] = turned ? [column, mirrored] : [row, column];
    return { gridArea: `${down + 2} / ${across + 2}` };
  };

  const moveFocus = (event: KeyboardEvent) => {
    const [down, across] = ARROWS[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    const [row, column] = positionOf(focused);
    const next = turned
      ? cellName(row - across, column + down)
      : cellName(row + down, column + across);
    frame.current?.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
  };

  const card = (row: number, column: number) => {
    const cell = cellName(row, column);
    const { face, empty, enabled, note, overlay, class: className = "" } = looks(cell);
    const state = empty ? "empty" : face ? "up" : "down";
    const what = face?.label ?? t(empty ? "table.empty" : "table.face_down");
    return (
      // biome-ignore lint/a11y/useFocusableInteractive: the button inside takes the focus
      <div role="gridcell" key={cell} style={place(row, column)}>
        <button
          type="button"
          class={`cell ${state} ${className}`}
          data-cell={cell}
          aria-label={[cell, what, note].filter(Boolean).join(", ")}
          aria-disabled={!enabled}
          tabIndex={cell === focused ? 0 : -1}
          onFocus={() => setFocused(cell)}
          onClick={() => onChoose?.(cell)}
          {...handlers?.(cell)}
        >
          <span class="card">
            {!empty && <Picture name="back" class="back" />}
            {face && <CardFace face={face} />}
            {overlay}
          </span>
        </button>
      </div>
    );
  };

  const tokens = (axis: 0 | 1, line: number) =>
    rim
      ?.filter(({ cell }) => positionOf(cell)[axis] === line)
      .map(({ cell, colour, label }) => (
        <i key={cell + label} class={`token colour-${colour}`} data-label={label} />
      ));

  const [before, after] = isPlain ? [0, 0] : ["1.1rem", rim ? "1.1rem" : "0.1rem"];
  const tracks = (count: number, length = 0) => `${before} repeat(${count}, ${length}px) ${after}`;
  const [side, foot] = turned ? ["foot", "side"] : ["side", "foot"];
  return (
    <div class={`board-frame ${turned ? "turned" : ""}`} ref={frame} translate={false}>
      {fit && (
        <div
          class={`board ${isPlain ? "wordless" : ""}`}
          role="grid"
          aria-label={t("table.board")}
          onKeyDown={moveFocus}
          style={{
            gridTemplate: `${tracks(lying.rows, fit.cellHeight)} / ${tracks(lying.columns, fit.cellWidth)}`,
            "--cell": `${Math.min(fit.cellWidth, fit.cellHeight)}px`,
          }}
        >
          {range(shape.rows).map((row) => (
            // biome-ignore lint/a11y/useFocusableInteractive: a row is never focused as a whole
            <div role="row" key={row}>
              {range(Math.min(columns, size - row * columns)).map((column) => card(row, column))}
            </div>
          ))}
          {!isPlain && (
            <div aria-hidden="true">
              {range(shape.rows).map((row) => [
                <b key={`label ${row}`} style={place(row, -1)}>
                  {rowName(row)}
                </b>,
                <span key={`rim ${row}`} class={`rim ${side}`} style={place(row, columns)}>
                  {tokens(0, row)}
                </span>,
              ])}
              {range(columns).map((column) => [
                <b key={`label ${column}`} style={place(-1, column)}>
                  {column + 1}
                </b>,
                <span key={`rim ${column}`} class={`rim ${foot}`} style={place(shape.rows, column)}>
                  {tokens(1, column)}
                </span>,
              ])}
            </div>
          )}
        </div>
      )}
    </div>
  );
}

function useFit({ rows, columns }: Shape, marginInRem: number, largestInRem: number) {
  const frame = useRef<HTMLDivElement>(null);
  const [fit, setFit] = useState<Fit | null>(null);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const measure = () => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      const [width, height] = [element.clientWidth, element.clientHeight];
      const margin = marginInRem * rem;
      setFit(fitTable({ rows, columns }, width - margin, height - margin, largestInRem * rem));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [rows, columns, marginInRem, largestInRem]);
  return [frame, fit] as const;
}
