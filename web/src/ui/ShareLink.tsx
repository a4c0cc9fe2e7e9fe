import type { ComponentChildren, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { openToNetwork, qrCode, serverReach } from "../api/devices";
import { t } from "../texts";
import { edition } from "./edition";
import { FetchedImage } from "./FetchedImage";
import { Select } from "./fields";
import { Loaded, Problem, useAction, useLoad } from "./work";

interface Props {
  path: string;
  /** More ways in, given the address that another device would type, if there is one yet. */
  children?(address: string | null): ComponentChildren;
}

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;
const HOME_NETWORK = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)[\d.]+$|\.local$/;

/** The page's own address, unless it leads nowhere from another device. */
export function addressForOthers(): string | undefined {
  // The pocket may lie in a folder of any site.
  if (edition.isPocket) return new URL(".", location.href).href.slice(0, -1);
  return THIS_COMPUTER.test(location.hostname) ? undefined : location.origin;
}

/** A page address, such as `/join/ABC`, as a link and a QR code that another device can use. */
export function ShareLink({ path, children }: Props) {
  const reach = useLoad(serverReach);
  const [chosen, choose] = useState("");
  const { run, error } = useAction();
  const open = () => run(() => openToNetwork().then(reach.reload));
  return (
    <Loaded from={reach}>
      {({ addresses, can_open }) => {
        const own = addressForOthers();
        const offered = own ? [own] : addresses;
        const closed = !offered.length;
        const base = chosen || offered[0] || location.origin;
        const { hostname } = new URL(base);
        return (
          <div class="stack share">
            {closed && <p class="notice">{t("lobby.local_only")}</p>}
            {closed && can_open && (
              <button type="button" class="button primary" onClick={open}>
                {t("lobby.open_lan")}
              </button>
            )}
            <Problem error={error} />
            <Link key={base} url={`${base}/#${path}`} scannable={!closed} />
            {children?.(closed ? null : base)}
            {HOME_NETWORK.test(hostname) && <p class="quiet">{t("lobby.same_network")}</p>}
            {offered.length > 1 && (
              <Select
                label={t("lobby.address")}
                value={base}
                options={offered.map((address) => [address, address])}
                onChange={choose}
              />
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

function Link({ url, scannable }: { url: string; scannable: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      {scannable && <p>{t("lobby.scan")}</p>}
      {scannable && <FetchedImage class="qr" of={url} load={qrCode} alt={t("ui.qr")} />}
      <div class="row">
        <input ref={field} class="grow" readOnly value={url} aria-label={t("ui.link")} />
        <CopyOrSend field={field} texts="ui" sent={scannable && { url }} />
      </div>
    </>
  );
}

export function ShareText({ text }: { text: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      <textarea ref={field} readOnly rows={6} value={text} aria-label={t("deal.text")} />
      <div class="row">
        <CopyOrSend field={field} texts="deal" sent={{ text }} />
      </div>
    </>
  );
}

interface Copying {
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  /** Where `copy` and `copy_by_hand` are in the catalogue. */
  texts: "ui" | "deal";
  sent: ShareData | false;
}

function CopyOrSend({ field, texts, sent }: Copying) {
  const [outcome, setOutcome] = useState("");
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(field.current?.value ?? "");
      setOutcome("ui.copied");
    } catch {
      // Over plain HTTP there is no clipboard object, but the old command still works.
      setOutcome(document.execCommand("copy") ? "ui.copied" : `${texts}.copy_by_hand`);
    }
  };
  // It is refused when the person closes the sheet, which needs no word.
  const share = (data: ShareData) => navigator.share(data).catch(() => {});
  return (
    <>
      <button type="button" class="button" onClick={copy}>
        {t(`${texts}.copy`)}
      </button>
      {sent && "share" in navigator && (
        <button type="button" class="button" onClick={() => share(sent)}>
          {t("lobby.send")}
        </button>
      )}
      <span class="quiet" role="status">
        {outcome && t(outcome)}
      </span>
    </>
  );
}
