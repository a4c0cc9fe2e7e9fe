import "./seats.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { freeSeat, giveSeatToBot, linkToSeat, takeSeatFromBot } from "../../api/tables";
import { t } from "../../texts";
import { edition } from "../../ui/edition";
import { Avatar } from "../../ui/players";
import { ShareLink } from "../../ui/ShareLink";
import { Problem, useAction } from "../../ui/work";
import type { Session } from "../link/session";
import { may, type SeatAction } from "./actions";
import { SeatQuestions } from "./SeatQuestions";

const STAND_IN = "casual";

/** Who is at the table, and what can be done about each seat. */
export function Seats({ session }: { session: Session }) {
  const { table } = session.scene;
  const [showsScreen, setShowsScreen] = useState(false);
  return (
    <>
      {table.status !== "waiting" && <SeatQuestions session={session} />}
      <ul class="plain stack">
        {table.seats.map(({ colour }, seat) => (
          <SeatRow key={colour} session={session} seat={seat} />
        ))}
      </ul>
      <details class="onlookers" onToggle={(event) => setShowsScreen(event.currentTarget.open)}>
        <summary>{t(edition.isPocket ? "pocket.big_screen" : "lobby.big_screen")}</summary>
        <div class="stack">
          <p>{t(edition.isPocket ? "pocket.big_screen_line" : "lobby.big_screen_line")}</p>
          {showsScreen && !edition.isPocket && <ShareLink path={`/screen/${table.id}`} />}
          <a class="button" href={`#/screen/${table.id}`} target="_blank" rel="noopener">
            {t("lobby.new_window")}
          </a>
        </div>
      </details>
    </>
  );
}

function SeatRow({ session, seat }: { session: Session; seat: number }) {
  const { scene } = session;
  const { table } = scene;
  const player = scene.seat(seat);
  const { kind, connected, stand_in } = player;
  const mine = scene.held.includes(seat);
  const { run, busy, error } = useAction();
  const [code, setCode] = useState("");
  const allows = (action: SeatAction) => may(session, seat, action);
  // When the seat leaves this device or its player comes back, the link has done its work.
  const mayLink = allows("link") && !edition.isPocket;
  useEffect(() => setCode(""), [mine, mayLink]);

  const button = (key: string, action: () => Promise<unknown>, primary = false) => (
    <button
      type="button"
      class={`button ${primary ? "primary" : ""}`}
      aria-describedby={`seat-${seat}`}
      aria-disabled={busy}
      onClick={() => run(action)}
    >
      {t(key)}
    </button>
  );
  const makeLink = async () => setCode((await linkToSeat(session, seat)).code);
  const toBot = () => giveSeatToBot(session, seat, STAND_IN);
  const fromBot = () => takeSeatFromBot(session, seat);
  const free = () => freeSeat(session, seat);

  const waiting = table.status === "waiting";
  const mayStandIn = allows("bot") || allows("bot_for_idle");
  const isRemote = kind === "person" && !mine && !stand_in;
  const holdsUp = isRemote && table.status === "playing" && scene.view.to_move === seat;
  const hasCompany = !waiting && table.seats.length > 1;
  const hint = () => {
    if (kind === "bot" && allows("join")) return t("lobby.kept_open", { code: table.invite ?? "" });
    if (holdsUp && mayStandIn) return t(mayLink ? "lobby.help_line" : "lobby.idle_line");
    const isTooSoon = isRemote && !connected && table.host && !mayLink && !table.is_over;
    return isTooSoon && t("lobby.wait_line");
  };
  // On a phone, the seat that matters or its new link would else lie out of sight.
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (holdsUp || code) row.current?.scrollIntoView({ block: "end" });
  }, [code]);
  const presence = [
    kind === "bot" && t("home.computer"),
    kind === "person" && t(mine ? "lobby.here" : connected ? "lobby.connected" : "table.away"),
    stand_in && t("table.stand_in"),
  ];
  return (
    <li class="seat stack" ref={row}>
      <div class="seat-head" id={`seat-${seat}`}>
        <Avatar player={player} />
        <div>
          <bdi>{scene.name(seat)}</bdi>
          <p class={`quiet ${kind === "person" && (mine || connected) ? "present" : ""}`}>
            {presence.filter(Boolean).join(" · ")}
          </p>
        </div>
      </div>
      {hint() && <p>{hint()}</p>}
      <div class="row">
        {mayStandIn && !mine && button("lobby.to_bot", toBot, holdsUp)}
        {mayStandIn && mine && hasCompany && button("lobby.for_me", toBot)}
        {allows("no_bot") && kind === "bot" && button("lobby.reopen", fromBot)}
        {allows("no_bot") &&
          stand_in &&
          button(mine ? "lobby.take_back" : "lobby.from_bot", fromBot)}
        {allows("join") && (
          <a
            class="button"
            href={`#/join/${table.invite}/also/${seat}`}
            aria-describedby={`seat-${seat}`}
          >
            {t("lobby.also_here")}
          </a>
        )}
        {mayLink && button(mine ? "lobby.move_seat" : "lobby.new_link", makeLink)}
        {allows("free") && !edition.isPocket && button(mine ? "lobby.leave" : "lobby.free", free)}
      </div>
      <Problem error={error} />
      {code && (
        <div class="seat-link stack">
          <p>{t(mine ? "lobby.seat_link" : "lobby.new_link_line")}</p>
          <ShareLink path={`/seat/${code}`} />
        </div>
      )}
    </li>
  );
}
