import { useState } from "preact/hooks";
import type { GameName } from "../api/types";
import { currentVisit } from "../router";
import type { Wishes } from "./plans";

export type Wish = (change: Wishes) => void;

/** A game's choices. Back and a reload find them again, and a new visit starts afresh. */
export function useWishes(game: GameName, start: Wishes): [Wishes, Wish] {
  const [key] = useState(() => `ricordo.wishes.${currentVisit()}.${game}`);
  const [wishes, setWishes] = useState<Wishes>(() => {
    try {
      return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? start;
    } catch {
      return start;
    }
  });
  const wish: Wish = (change) => {
    const next = { ...wishes, ...change };
    setWishes(next);
    try {
      sessionStorage.setItem(key, JSON.stringify(next));
    } catch {
      // With no storage, they last as long as the screen.
    }
  };
  return [wishes, wish];
}
