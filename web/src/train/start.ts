import type { Schemas } from "../api/types";
import { type Guest, type Plan, startGame } from "../home/party";

export type Rung = Schemas["Rung"];

export interface Exercise extends Plan {
  rival?: boolean;
}

export function startExercise(name: string, { rival, ...plan }: Exercise): Promise<void> {
  const guests: Guest[] = [{ kind: "here", name, colour: 0 }];
  if (rival) guests.push({ kind: "rival", name: "", colour: 1 });
  return startGame({ guests, starter: 0 }, plan);
}

export const onLadder = ({ pairs, columns }: Rung): Exercise => ({
  game: "concentration",
  options: { pairs, columns },
  mode: "ladder",
});
