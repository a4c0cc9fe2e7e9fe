import { useState } from "preact/hooks";
import { knownPlayer, usePlayerName } from "../progress/profiles";
import { t } from "../texts";
import { Dialog } from "../ui/Dialog";
import { type Animal, LONGEST_NAME } from "../ui/players";
import { Busy, Problem, useAction } from "../ui/work";
import { AnimalChoice, Portrait } from "./Portrait";
import { animalFor, asPlayer, type Guest, isNamesake } from "./party";
import { nameByDefault, savePerson } from "./seating";

/** A name and an animal, for one of the party or for somebody new. */
export function PersonDialog(props: { person: Guest; isNew?: boolean; onClose(): void }) {
  const { person, isNew, onClose } = props;
  const [name, setName] = usePlayerName(person.name, false);
  const [tapped, setTapped] = useState<Animal>();
  const { run, busy, error } = useAction();
  const typed = { ...person, name };
  // A player who is called up by name comes with their own animal.
  const other = name.trim() && !isNamesake(typed, person) ? knownPlayer(name) : undefined;
  const animal = tapped ?? other?.animal ?? animalFor(person);
  const was = isNew ? undefined : person;
  const save = (event: Event) => {
    event.preventDefault();
    run(() => savePerson(was, name, animal).then(onClose));
  };
  return (
    <Dialog title={t(isNew ? "home.add_player" : "home.person")} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <div class="person-name">
          <Portrait key={animal} player={asPlayer({ ...typed, animal })} />
          <label class="field grow">
            {t("home.name")}
            <input
              value={name}
              placeholder={nameByDefault(was, animal)}
              maxLength={LONGEST_NAME}
              autocomplete="off"
              enterKeyHint="done"
              dir="auto"
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
        </div>
        <AnimalChoice value={animal} onChange={setTapped} />
        <Problem error={error} />
        <button type="submit" class="button primary" aria-disabled={busy}>
          {t("home.done")}
        </button>
        <Busy when={busy} />
      </form>
    </Dialog>
  );
}
