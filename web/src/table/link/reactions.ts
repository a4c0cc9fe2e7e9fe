import type { Reacted } from "../../api/live";
import { settings } from "../../device/settings";
import type { Scene } from "../scene";

export type Reaction = Reacted["reaction"];

export const REACTIONS: Reaction[] = ["clap", "wow", "laugh", "oops", "heart", "think"];
/** Longer than the server makes a seat wait, so whoever waits for theirs to go is never refused. */
const ON_SHOW_FOR = 3000;

/** There is a person on another device, and one on this. */
export const mayReact = ({ table, held }: Scene, seat: number): boolean =>
  held.includes(seat) &&
  table.seats.some(({ kind }, other) => kind === "person" && !held.includes(other));

/** The reactions on show. They are no moves, so they come at once and wait for no playback. */
export class Reactions {
  private onShow = new Map<number, Reacted>();

  constructor(
    private scene: Scene,
    private changed: () => void,
  ) {}

  of(seat: number): Reacted | undefined {
    return settings.reactions || this.scene.held.includes(seat) ? this.onShow.get(seat) : undefined;
  }

  take(reacted: Reacted): void {
    const { seat, reaction } = reacted;
    // A newer server may know more of them.
    if (!REACTIONS.includes(reaction)) return;
    this.onShow.set(seat, reacted);
    this.changed();
    setTimeout(() => {
      if (this.onShow.get(seat) === reacted) this.onShow.delete(seat);
      this.changed();
    }, ON_SHOW_FOR);
  }
}
