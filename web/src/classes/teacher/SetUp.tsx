import { useState } from "preact/hooks";
import { deleteClass, setUpClass } from "../../api/classes";
import { announce } from "../../device/announcer";
import { forgetClass } from "../../device/classKeys";
import { Panel } from "../../review/parts";
import { go } from "../../router";
import { t } from "../../texts";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { ShareLink } from "../../ui/ShareLink";
import { Problem } from "../../ui/work";
import { BigCode, NameForm } from "../parts";
import { isShutOut } from "../useClass";
import { type Teaching, useTeaching } from "./teaching";

type Errand = "key" | "screen" | "new_code" | "forget" | "delete";

export function SetUp(props: Teaching) {
  const { own, view, reload } = props;
  const { act, busy, error } = useTeaching(props);
  const [errand, setErrand] = useState<Errand>();
  const close = () => setErrand(undefined);
  const leave = () => {
    forgetClass("teacher", own.id);
    go("/class", { replace: true });
  };
  const confirmed = {
    new_code: () => setUpClass(own, { replace_code: view.code }).then(reload),
    forget: async () => leave(),
    delete: () =>
      deleteClass(own).then(leave, (failure) =>
        isShutOut(failure) ? leave() : Promise.reject(failure),
      ),
  };
  const links = {
    key: `/class/key/${own.id}/${own.token}`,
    screen: `/class/screen/${own.id}/${view.screen}`,
  };
  const opens = (each: Errand, icon: IconName) => (
    <button type="button" class="button" onClick={() => setErrand(each)}>
      <Icon name={icon} />
      {t(`class.${each}`)}
    </button>
  );
  const rename = (name: string) => act(() => setUpClass(own, { name }).then(() => announce(name)));
  return (
    <div class="columns">
      <Panel title={t("class.other_devices")}>
        <p>{t("class.key_line")}</p>
        {opens("key", "share")}
        {opens("screen", "devices")}
        {opens("forget", "away")}
      </Panel>
      <Panel title={t("class.tab.more")}>
        <NameForm
          label={t("class.name")}
          action={t("decks.save")}
          busy={busy}
          start={view.name}
          onName={rename}
        />
        <Problem error={error} />
        <BigCode code={view.code} />
        {opens("new_code", "redo")}
      </Panel>
      <Panel title={t("class.stored")}>
        <p>{t("class.stored_line")}</p>
        {opens("delete", "bin")}
      </Panel>
      {(errand === "key" || errand === "screen") && (
        <Dialog title={t(`class.${errand}`)} onClose={close}>
          <p class="notice">{t(`class.${errand}_note`)}</p>
          <ShareLink path={links[errand]} />
        </Dialog>
      )}
      {errand && errand !== "key" && errand !== "screen" && (
        <Confirm
          action={t(`class.${errand}`)}
          question={t(`class.${errand}_sure`)}
          onConfirm={confirmed[errand]}
          onClose={close}
        />
      )}
    </div>
  );
}
