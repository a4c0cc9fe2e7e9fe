import { useLayoutEffect } from "preact/hooks";
import { Board, type CellLooks } from "../../cards/Board";
import { useRehearsal } from "../../stage/Stage";
import { t } from "../../texts";
import { Picture } from "../../ui/Picture";
import { numberOf } from "../../ui/players";
import { actOnCell, catchUpWithFingers, chooseCell, moveAt } from "../input/input";
import { type Press, useSpyHold, useSpysLook, wayOut } from "../input/spyHold";
import type { Session } from "../link/session";
import { tokensOn } from "../words/describe";
import { Flight } from "./Flight";

/** The board of a game in play: its cards, its tokens and what a tap does. */
export function TableBoard({ session }: { session: Session }) {
  const { scene, playback } = session;
  const { view, glow } = scene;
  const holdable = useSpyHold(session);
  useSpysLook(session);
  useLayoutEffect(() => catchUpWithFingers(session));
  const hand = view.game === "concerto" ? view.hands[view.to_move ?? 0] : null;
  useRehearsal(hand, hand ? scene.ensemble(hand).needs : []);
  const peek = !scene.isShared || scene.uncovered ? scene.peek : null;
  const isLegal = (cell: string) =>
    !playback.busy && scene.legalMoves.includes(moveAt(session, cell));
  const rim =
    view.game === "concerto"
      ? view.marks.flatMap((cells, seat) => {
          const player = scene.seat(seat);
          return cells.map((cell) => ({
            cell,
            colour: player.colour,
            label: `${numberOf(player)}`,
          }));
        })
      : undefined;

  const hasLeft = (cell: string) =>
    scene.concert?.from.includes(cell) && scene.face(view.up[cell] ?? "").kind === "instrument";

  const looks = (cell: string): CellLooks => {
    const card = view.up[cell] ?? (peek?.cell === cell ? peek.card : undefined);
    const face = card ? scene.face(card) : undefined;
    const held = scene.isShared && peek?.cell === cell;
    const frozenBy = view.game === "concerto" ? view.silenced[cell] : undefined;
    const owner = frozenBy === undefined ? null : scene.seat(frozenBy);
    return {
      // A screen reader would speak the card's new name to the whole room.
      face: face && held ? { ...face, label: t("table.face_down") } : face,
      empty: view.game === "concentration" && view.empty.includes(cell),
      enabled: isLegal(cell) || playback.timing.waitsForTap,
      class: [
        glow?.cells.includes(cell) && glow.kind,
        session.pending?.endsWith(` ${cell}`) && "pending",
        hasLeft(cell) && "vacated",
        held && wayOut(scene.finger),
        scene.isShared && (view.phase === "spy" || scene.peek?.cell === cell) && "holdable",
      ]
        .filter(Boolean)
        .join(" "),
      note: tokensOn(scene, cell).join(", "),
      overlay: (
        <span class="on-card" aria-hidden="true">
          {owner && <i class={`silence colour-${owner.colour}`} data-label={numberOf(owner)} />}
          {rim
            ?.filter((token) => token.cell === cell)
            .map(({ colour, label }) => (
              <i key={label} class={`token colour-${colour}`} data-label={label} />
            ))}
          {scene.spiedOn === cell && <Picture name="spy" class="spied" />}
        </span>
      ),
    };
  };

  const beginPress = (cell: string, byKey: boolean): Press => {
    if (!scene.isShared) return "tap";
    if (scene.peek?.cell === cell) return "look or tap";
    if (scene.view.phase !== "spy" || !isLegal(cell)) return "tap";
    actOnCell(session, cell, byKey);
    return "look";
  };

  return (
    <>
      <Board
        isPlain={scene.isLittle}
        size={view.size}
        columns={view.columns}
        looks={looks}
        rim={rim}
        handlers={(cell) => ({
          ...holdable((byKey) => beginPress(cell, byKey)),
          onClick: ({ detail: clicks }) => chooseCell(session, cell, !clicks),
        })}
      />
      {scene.flight && <Flight key={scene.flight.cells[0]} scene={scene} pair={scene.flight} />}
    </>
  );
}
