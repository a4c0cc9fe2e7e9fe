import "./confetti.css";

/** Steps that never fall into a pattern, so the pieces lie evenly and yet look thrown. */
const STEPS = { x: 0.7549, y: 0.5698, turn: 0.618, wait: 0.4142 };

/**
 * It falls over its positioned parent and stays where it lands, so with less motion it just lies
 * there. Whatever is to be read goes after it, positioned too. `--drop` is how far it falls.
 */
export function Confetti({ pieces = 48 }: { pieces?: number }) {
  const placeOf = (piece: number) =>
    Object.entries(STEPS)
      .map(([name, step]) => `--${name}:${(piece * step) % 1}`)
      .join(";");
  return (
    <span class="confetti" aria-hidden="true">
      {Array.from({ length: pieces }, (_, at) => (
        <i key={at} class={`colour-${at % 6}`} style={placeOf(at + 1)} />
      ))}
    </span>
  );
}
