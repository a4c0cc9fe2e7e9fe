import { useState } from "preact/hooks";
import { addPupils, releasePupil, removePupil, renamePupil } from "../../api/classes";
import { qrCode, serverReach } from "../../api/devices";
import type { Schemas } from "../../api/types";
import { pathOf } from "../../device/classKeys";
import { verbatim } from "../../device/verbatim";
import { Panel } from "../../review/parts";
import { t } from "../../texts";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { FetchedImage } from "../../ui/FetchedImage";
import { Icon, IconButton } from "../../ui/Icon";
import { LONGEST_NAME } from "../../ui/players";
import { addressForOthers, ShareLink } from "../../ui/ShareLink";
import { Loaded, Problem, useLoad } from "../../ui/work";
import { NameForm } from "../parts";
import { namesakeIn, namesIn } from "../words";
import { type Teaching, useTeaching } from "./teaching";

type Pupil = Schemas["ListedPupil"];
type Errand = "rename" | "link" | "release" | "remove";

const stateOf = ({ is_present, is_claimed }: Pupil) =>
  t(is_present ? "class.is_here" : is_claimed ? "class.is_away" : "class.not_joined");

export function Pupils(props: Teaching) {
  const { own, view } = props;
  const [asking, ask] = useState<[Errand, string]>();
  const pupil = view.pupils.find(({ id }) => id === asking?.[1]);
  return (
    <div class="columns">
      <Panel title={t("class.pupils", { count: view.pupils.length })}>
        <ul class="plain class-rows">
          {view.pupils.map((each) => (
            <li key={each.id}>
              <span class="grow">
                <bdi>{verbatim(each.name)}</bdi> <span class="quiet">{stateOf(each)}</span>
              </span>
              <span class="row teacher-tools">
                <IconButton
                  icon="edit"
                  label={`${t("decks.rename")}: ${each.name}`}
                  onClick={() => ask(["rename", each.id])}
                />
                <IconButton
                  icon="share"
                  label={t("class.own_link", { name: each.name })}
                  onClick={() => ask(["link", each.id])}
                />
                <IconButton
                  icon="bin"
                  label={t("class.remove", { name: each.name })}
                  onClick={() => ask(["remove", each.id])}
                />
              </span>
            </li>
          ))}
        </ul>
        {view.pupils.length > 0 && (
          <a class="button" href={`#${pathOf("teacher", own.id)}/cards`}>
            <Icon name="print" />
            {t("class.cards")}
          </a>
        )}
      </Panel>
      <Pasting {...props} />
      {asking && pupil && (
        <About
          {...props}
          pupil={pupil}
          errand={asking[0]}
          onErrand={(errand) => ask(errand && [errand, pupil.id])}
        />
      )}
    </div>
  );
}

function Pasting(props: Teaching) {
  const [text, setText] = useState("");
  const { act, busy, error } = useTeaching(props);
  const names = namesIn(text);
  const tooLong = names.find((name) => name.length > LONGEST_NAME);
  const twice = namesakeIn(names);
  const add = (event: Event) => {
    event.preventDefault();
    if (!tooLong && !twice) act(() => addPupils(props.own, names).then(() => setText("")));
  };
  return (
    <Panel title={t("class.paste")}>
      <form class="stack" onSubmit={add}>
        <label class="field">
          {t("class.paste_line")}
          <textarea
            required
            rows={8}
            dir="auto"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        {tooLong && (
          <p class="problem" role="alert">
            {t("class.too_long", { name: tooLong.slice(0, LONGEST_NAME), most: LONGEST_NAME })}
          </p>
        )}
        {twice && (
          <p class="problem" role="alert">
            {t("class.twice", { name: verbatim(twice) })}
          </p>
        )}
        <Problem error={error} />
        <button type="submit" class="button primary" aria-disabled={busy}>
          {names.length ? t("class.add", { count: names.length }) : t("class.add_none")}
        </button>
      </form>
    </Panel>
  );
}

function About(
  props: Teaching & { pupil: Pupil; errand: Errand; onErrand(errand?: Errand): void },
) {
  const { own, pupil, errand, onErrand, reload } = props;
  const { act, busy, error } = useTeaching(props);
  const [name, close] = [verbatim(pupil.name), () => onErrand()];
  if (errand === "remove" || errand === "release") {
    return (
      <Confirm
        action={t(`class.${errand}`, { name })}
        question={t(`class.${errand}_sure`, { name })}
        onConfirm={() =>
          (errand === "remove" ? removePupil : releasePupil)(own, pupil.id).then(reload)
        }
        onClose={close}
      />
    );
  }
  return (
    <Dialog
      title={errand === "link" ? t("class.own_link", { name }) : t("decks.rename")}
      onClose={close}
    >
      {errand === "link" ? (
        <>
          <p>{t("class.own_link_line", { name })}</p>
          <ShareLink path={`/class/card/${pupil.link}`} />
          <button type="button" class="button" onClick={() => onErrand("release")}>
            {t("class.release", { name })}
          </button>
        </>
      ) : (
        <NameForm
          label={t("class.first_name")}
          action={t("decks.save")}
          busy={busy}
          start={pupil.name}
          onName={(typed) => act(() => renamePupil(own, pupil.id, typed).then(close))}
        />
      )}
      <Problem error={error} />
    </Dialog>
  );
}

/** A sheet of cards to cut out, each with a pupil's own link. */
export function Cards({ view }: Teaching) {
  const reach = useLoad(async () => addressForOthers() ?? (await serverReach()).addresses[0] ?? "");
  return (
    <Loaded from={reach}>
      {(address) =>
        address ? (
          <>
            <div class="row teacher-unprinted">
              <p class="grow">{t("class.cards_line", { address })}</p>
              <button type="button" class="button primary" onClick={() => print()}>
                <Icon name="print" />
                {t("decks.print")}
              </button>
            </div>
            <ul class="plain teacher-cards">
              {view.pupils.map(({ id, name, link }) => (
                <li key={id}>
                  <FetchedImage
                    class="qr"
                    of={`${address}/#/class/card/${link}`}
                    load={qrCode}
                    alt={t("ui.qr")}
                  />
                  <b dir="auto">{verbatim(name)}</b>
                  <span dir="auto">{view.name}</span>
                </li>
              ))}
            </ul>
          </>
        ) : (
          <p class="notice">{t("lobby.local_only")}</p>
        )
      }
    </Loaded>
  );
}
