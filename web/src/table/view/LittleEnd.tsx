import { builtInDeck } from "../../cards/deck";
import { listenTo } from "../../device/sound";
import type { Guest } from "../../home/party";
import { type Company, startLittle } from "../../little/start";
import { t } from "../../texts";
import { Confetti } from "../../ui/Confetti";
import { Icon } from "../../ui/Icon";
import { Picture } from "../../ui/Picture";
import { Avatar } from "../../ui/players";
import { Problem, useAction } from "../../ui/work";
import type { Scene } from "../scene";
import { DoorOut } from "./DoorOut";

/** The end of a little one's game: what they found, to tap and hear, and the way into the next. */
export function LittleEnd({ scene }: { scene: Scene }) {
  const { table, view } = scene;
  const { run, busy, error } = useAction();
  const [seat = 0] = scene.held;
  const { name, colour } = scene.seat(seat);
  const child: Guest = { kind: "here", name: name ?? "", colour };
  const alone = table.seats.length === 1;
  const company: Company = scene.isTogether ? "together" : alone ? "alone" : "gentle";
  const seats = scene.isTogether ? [...table.seats.keys()] : [seat];
  const isWon = table.status === "finished" && (scene.isTogether || table.winners.includes(seat));
  const count = seats.reduce((sum, each) => sum + (view.scores[each] ?? 0), 0);
  const found = new Set(seats.flatMap((each) => instrumentsWon(scene, each)));
  return (
    <section class="sheet panel stack final little-end" aria-labelledby="outcome">
      {isWon && <Confetti />}
      <div class="little-faces">
        <Avatar player={scene.seat(seat)} />
        <Picture name={isWon ? "trophy" : "rosette"} />
        {table.seats.map(
          (player, each) => each !== seat && <Avatar key={each} player={player} mood="pleased" />,
        )}
      </div>
      <h2 id="outcome">
        {t(
          count
            ? `little.found.${scene.isTogether ? "together." : ""}${view.game}`
            : "little.listened",
          { count },
        )}
      </h2>
      <div class="little-finds">
        {[...found].map((id) => (
          <button key={id} type="button" aria-label={t(`card.${id}`)} onClick={() => listenTo(id)}>
            <Picture name={id} />
          </button>
        ))}
      </div>
      <Problem error={error} />
      <div class="little-ways">
        <DoorOut />
        {scene.held.length > 0 && (
          <button
            type="button"
            aria-label={t("table.again")}
            aria-disabled={busy}
            onClick={() => run(() => startLittle(child, table.game, company))}
          >
            <Icon name="play" />
          </button>
        )}
        <a href="#/album/little" aria-label={t("album.title")}>
          <Picture name="door-album" />
        </a>
      </div>
    </section>
  );
}

/** Only the built-in ones, which have a sound whatever the deck. */
function instrumentsWon(scene: Scene, seat: number): string[] {
  const { view } = scene;
  const ids =
    view.game === "concerto"
      ? view.completed[seat]?.flatMap((id) => scene.ensemble(id).needs)
      : view.taken[seat]?.map(([card]) => scene.face(card).sound ?? "");
  return ids?.filter((id) => Object.hasOwn(builtInDeck.instruments, id)) ?? [];
}
