import { useState } from "preact/hooks";
import { recoveryCode } from "../api/devices";
import { importProfile, profileAsFile } from "../api/profiles";
import type { Schemas } from "../api/types";
import { Backup } from "../backup/Backup";
import { FileButton, Panel } from "../review/parts";
import { t } from "../texts";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { saveFile } from "../ui/download";
import { edition } from "../ui/edition";
import { Icon, type IconName } from "../ui/Icon";
import { ShareLink } from "../ui/ShareLink";
import { Loaded, Problem, useAction, useLoad } from "../ui/work";
import { deletePlayer, type Profile, renamePlayer } from "./profiles";

interface Props {
  profile?: Profile;
  /** The profiles have changed, and this one is to be shown. */
  onChange(profile?: Profile): void;
}

/** Taking progress along, bringing it here, and getting rid of it. */
export function Keeping({ profile, onChange, onRestored }: Props & { onRestored(): void }) {
  const [dialog, setDialog] = useState("");
  const [added, setAdded] = useState<Schemas["Imported"] | null>(null);
  const { run, error } = useAction();
  const close = () => setDialog("");

  const exportAs = ({ id, name }: Profile, form: "csv" | "json") =>
    run(async () => {
      saveFile(`ricordo-${name || "progress"}.${form}`, await profileAsFile(id, form));
    });
  const importFrom = (file: File) =>
    run(async () => {
      setAdded(null);
      const imported = await importProfile(file);
      setAdded(imported);
      onChange(imported.profile);
    });
  const button = (icon: IconName, key: string, act = () => setDialog(key) as unknown) => (
    <button type="button" class="button" onClick={act}>
      <Icon name={icon} />
      {t(`progress.${key}`)}
    </button>
  );

  return (
    <Panel title={t("progress.keeping")}>
      <Backup onRestored={onRestored} />
      <p class="quiet">{t("progress.keeping_line")}</p>
      <div class="keeping">
        {profile && !edition.isPocket && button("devices", "recovery")}
        {profile && button("download", "csv", () => exportAs(profile, "csv"))}
        {profile && button("download", "json", () => exportAs(profile, "json"))}
        <FileButton label={t("progress.import")} onFile={importFrom} />
        <a class="button" href="#/review">
          <Icon name="eye" />
          {t("review.open")}
        </a>
        {profile && button("edit", "rename")}
        {profile && button("bin", "delete")}
      </div>
      <p role="status">
        {added && t("progress.imported", { count: added.added })}
        {!!added?.answers && ` ${t("progress.imported_answers", { count: added.answers })}`}
      </p>
      <Problem error={error} />
      {dialog === "recovery" && <Recovery onClose={close} />}
      {dialog === "rename" && profile && <Rename {...{ profile, onChange }} onClose={close} />}
      {dialog === "delete" && profile && (
        <Confirm
          action={t("progress.delete")}
          question={t("progress.delete_sure", { name: profile.name || t("progress.nameless") })}
          onConfirm={() => deletePlayer(profile.id).then(() => onChange())}
          onClose={close}
        />
      )}
    </Panel>
  );
}

function Recovery({ onClose }: { onClose(): void }) {
  const link = useLoad(recoveryCode);
  return (
    <Dialog title={t("progress.recovery")} onClose={onClose}>
      <p>{t("progress.recovery_line")}</p>
      <Loaded from={link}>{({ code }) => <ShareLink path={`/recover/${code}`} />}</Loaded>
    </Dialog>
  );
}

function Rename({ profile, onChange, onClose }: Required<Props> & { onClose(): void }) {
  const [name, setName] = useState(profile.name);
  const { run, error } = useAction();
  const save = (event: Event) => {
    event.preventDefault();
    run(async () => {
      onChange(await renamePlayer(profile.id, name));
      onClose();
    });
  };
  return (
    <Dialog title={t("progress.rename")} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <label class="field">
          {t("lobby.your_name")}
          <input value={name} maxLength={40} onInput={(e) => setName(e.currentTarget.value)} />
        </label>
        <p class="quiet">{t("progress.rename_line")}</p>
        <Problem error={error} />
        <button type="submit" class="button primary">
          {t("progress.save")}
        </button>
      </form>
    </Dialog>
  );
}
