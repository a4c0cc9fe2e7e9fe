import "./sketch.css";
import type { ComponentChildren } from "preact";
import type { ConcertoDeck, ConcertoView, Deck, Schemas } from "../api/types";
import { Board, type CellLooks } from "../cards/Board";
import { isConcertoDeck } from "../cards/deck";
import { type Face, nameOf } from "../cards/faces";
import { LineUp } from "../cards/LineUp";
import { t } from "../texts";
import { Picture } from "../ui/Picture";
import { Avatar, numberOf, type Player, playerNames } from "../ui/players";

export type Sketch = Schemas["Sketch"];

interface Props {
  table: Sketch;
  deck: Deck;
  face(card: string): Face;
  players: Player[];
  seat: number;
  /** Cells or ensembles to draw the eye to, each with a word for those who can't see that. */
  pointed: Record<string, [look: "better" | "played", note: string]>;
  /** Left out while no move is asked for. */
  onMove?(move: string): void;
  /** The words that go with the table. */
  children: ComponentChildren;
}

/** What follows a move's verb: a cell, an ensemble, or nothing. */
export const targetOf = (move: string): string => move.split(" ")[1] ?? "";

/** A table as one player knew it, on which a move can be chosen. What they remember lies pale. */
export function SketchTable(props: Props) {
  const { table, deck, face, players, pointed, onMove, children } = props;
  const { view, known, offer } = table;
  const moves = onMove ? table.moves : [];
  const names = playerNames(players);
  const moveOn = (target: string) => moves.find((move) => targetOf(move) === target);
  const choose = (target: string) => {
    const move = moveOn(target);
    if (move) onMove?.(move);
  };

  const looks = (cell: string): CellLooks => {
    const card = view.up[cell] ?? known[cell];
    const isPale = cell in known;
    const [look, note] = pointed[cell] ?? [];
    const frozenBy = view.game === "concerto" ? view.silenced[cell] : undefined;
    const owner = players[frozenBy ?? -1];
    const frozen = owner && t("table.frozen_by", { name: names[frozenBy ?? 0] ?? "" });
    return {
      face: card ? face(card) : undefined,
      empty: view.game === "concentration" && view.empty.includes(cell),
      enabled: !!moveOn(cell),
      class: [isPale && "sketch-pale", look && `sketch-${look}`].filter(Boolean).join(" "),
      note: [isPale && t("coach.remembered"), frozen, note].filter(Boolean).join(", "),
      overlay: owner && (
        <span class="on-card" aria-hidden="true">
          <i class={`silence colour-${owner.colour}`} data-label={numberOf(owner)} />
        </span>
      ),
    };
  };

  const isConcerto = view.game === "concerto" && isConcertoDeck(deck);
  return (
    <div class="sketch">
      <div class="sketch-words">{children}</div>
      <div class="sketch-hands">
        {isConcerto &&
          offer.map((id) => (
            <button
              key={id}
              type="button"
              class={`button sketch-hand sketch-${pointed[id]?.[0] ?? "offer"}`}
              aria-disabled={!moveOn(id)}
              onClick={() => choose(id)}
            >
              <Ensemble deck={deck} view={view} id={id} />
              <span class="unseen">{pointed[id]?.[1]}</span>
            </button>
          ))}
        {isConcerto && !offer.length && <Hands {...props} deck={deck} view={view} />}
        {moves.includes("skip") && (
          <button type="button" class="button sketch-skip" onClick={() => onMove?.("skip")}>
            {t("table.skip")}
          </button>
        )}
      </div>
      <div class="review-felt sketch-felt">
        <Board size={view.size} columns={view.columns} looks={looks} onChoose={choose} />
      </div>
    </div>
  );
}

function Hands({ deck, view, players, seat }: Props & { deck: ConcertoDeck; view: ConcertoView }) {
  const seats = [seat, ...[...players.keys()].filter((other) => other !== seat)];
  return seats.map((each) => {
    const [id, player] = [view.hands[each], players[each]];
    if (!id || !player) return null;
    const isToMove = view.to_move === each;
    return (
      <div key={each} class="sketch-hand" role="group" aria-label={playerNames(players)[each]}>
        <Ensemble deck={deck} view={view} id={id} places={isToMove ? view.places : []}>
          <Avatar player={player} />
          {isToMove && view.one_more && (
            <span role="img" aria-label={t("say.one_more_held")}>
              <Picture name="one-more" />
            </span>
          )}
        </Ensemble>
      </div>
    );
  });
}

function Ensemble(props: {
  deck: ConcertoDeck;
  view: ConcertoView;
  id: string;
  places?: (string | null)[];
  children?: ComponentChildren;
}) {
  const { deck, view, id, places, children } = props;
  const ensemble = deck.ensembles[view.level]?.[id];
  if (!ensemble) return null;
  return (
    <>
      <span class="sketch-title">
        {children}
        <span>{nameOf("ensemble", id, ensemble)}</span>
        <b class="points" role="img" aria-label={t("points", { count: ensemble.points })}>
          {ensemble.points}
        </b>
      </span>
      <LineUp deck={deck} needs={ensemble.needs} places={places} />
    </>
  );
}
