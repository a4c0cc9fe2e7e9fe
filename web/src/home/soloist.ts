// Who plays when one plays alone: a deal of the day, a round of questions or a lesson.
import { useState } from "preact/hooks";
import { recall, remember } from "../device/storage";
import { knownPlayer, useRenaming } from "../progress/profiles";
import { type Guest, isPerson, lastParty, lastPerson } from "./party";

/** Whoever was chosen for that last, until someone else is chosen on the home page. */
export function soloist(): Guest {
  const usual = lastPerson();
  const { name, insteadOf } = recall<{ name?: string; insteadOf?: string }>("soloist", {});
  if (name === undefined || insteadOf !== usual.name) return usual;
  const inParty = lastParty().guests.find((guest) => isPerson(guest) && guest.name === name);
  return inParty ?? (knownPlayer(name) ? { kind: "here", name, colour: usual.colour } : usual);
}

export function useSoloist(): [Guest, (guest: Guest) => void] {
  const [guest, setGuest] = useState(soloist);
  useRenaming(() => setGuest(soloist()));
  const choose = (chosen: Guest) => {
    remember("soloist", { name: chosen.name, insteadOf: lastPerson().name });
    setGuest(soloist());
  };
  return [guest, choose];
}
