import { useState } from "preact/hooks";
import { makeClass } from "../api/classes";
import { keepClass, keptClasses, pathOf, type Role } from "../device/classKeys";
import { remember } from "../device/storage";
import { plainCode, tokenToBe } from "../device/tokens";
import { readPasted } from "../lobby/pasted";
import { Panel } from "../review/parts";
import { go } from "../router";
import { t } from "../texts";
import { Screen } from "../ui/Screen";
import { Problem, useAction } from "../ui/work";
import { NameForm } from "./parts";

/** The way in for both: a pupil has a code, and a teacher makes a class. */
export function Hub() {
  const { run, busy, error } = useAction();
  const make = (name: string) =>
    run(async () => {
      const made = await makeClass(name, tokenToBe(["class", name]));
      keepClass("teacher", made, name);
      remember("attempt", null);
      go(pathOf("teacher", made.id));
    });
  return (
    <Screen title={t("class.title")}>
      <div class="columns level-columns">
        <Panel title={t("class.for_pupils")} picture="animal-owl">
          <OwnClasses whose="pupil" />
          <CodeForm />
        </Panel>
        <Panel title={t("class.for_teachers")} picture="door-class">
          <OwnClasses whose="teacher" />
          <p>{t("class.teacher_line")}</p>
          <NameForm label={t("class.name")} action={t("class.make")} busy={busy} onName={make} />
          <Problem error={error} />
        </Panel>
      </div>
    </Screen>
  );
}

function OwnClasses({ whose }: { whose: Role }) {
  return keptClasses(whose).map(({ id, name }) => (
    <a key={id} class="button primary" href={`#${pathOf(whose, id)}`}>
      <bdi>{name || t("class.title")}</bdi>
    </a>
  ));
}

export function CodeForm({ start = "" }: { start?: string }) {
  const [typed, setTyped] = useState(start);
  const submit = (event: Event) => {
    event.preventDefault();
    const { invite, path } = readPasted(typed);
    go(path ?? `/class/join/${plainCode(invite).replace(/\W/g, "") || "-"}`, { replace: !!start });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        {t("class.code")}
        <input
          class="code-field"
          required
          value={typed}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {t("learn.next")}
      </button>
    </form>
  );
}
