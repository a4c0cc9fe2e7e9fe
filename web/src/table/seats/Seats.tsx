import "./seats.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { giveSeatToBot, linkToSeat, takeSeatFromBot } from "../../api/tables";
import { t } from "../../texts";
import { Avatar } from "../../ui/players";
import { ShareLink } from "../../ui/ShareLink";
import { Problem, useAction } from "../../ui/work";
import type { Session } from "../link/session";

const STAND_IN = "casual";

/** Who is at the table, and what can be done about each seat. */
export function Seats({ session }: { session: Session }) {
  const { table } = session.scene;
  const [showsScreen, setShowsScreen] = useState(false);
  return (
    <>
      <ul class="plain stack">
        {table.seats.map(({ colour }, seat) => (
          <SeatRow key={colour} session={session} seat={seat} />
        ))}
      </ul>
      <details class="onlookers" onToggle={(event) => setShowsScreen(event.currentTarget.open)}>
        <summary>{t("lobby.big_screen")}</summary>
        <div class="stack">
          <p>{t("lobby.big_screen_line")}</p>
          {showsScreen && <ShareLink path={`/screen/${table.id}`} />}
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
  const { run, error } = useAction();
  const [code, setCode] = useState("");
  // When the seat leaves this device or its player comes back, the link has done its work.
  const arrived = !mine && connected;
  useEffect(() => setCode(""), [mine, arrived]);

  const button = (key: string, action: () => Promise<unknown>, primary = false) => (
    <button
      type="button"
      class={`button ${primary ? "primary" : ""}`}
      aria-describedby={`seat-${seat}`}
      onClick={() => run(action)}
    >
      {t(key)}
    </button>
  );
  const makeLink = async () => setCode((await linkToSeat(session, seat)).code);
  const toBot = () => giveSeatToBot(session, seat, STAND_IN);
  const fromBot = () => takeSeatFromBot(session, seat);

  const inCharge = !table.is_over && (mine || table.host);
  const waiting = table.status === "waiting";
  // A player who is connected can be replaced only while the others wait for their move.
  const awaited = !waiting && scene.view.to_move === seat;
  const isAbsent = !connected || stand_in || awaited;
  // A host on a phone is away each time they send the link, which must not tempt a guest.
  const mayReplace = isAbsent && (!waiting || table.may_end);
  const replaceable = inCharge && kind === "person" && (mine || mayReplace);
  const holdsUp = replaceable && awaited && !mine && !stand_in;
  const hasCompany = !waiting && table.seats.length > 1;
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
      {holdsUp && <p>{t("lobby.help_line")}</p>}
      <div class="row">
        {kind === "open" && inCharge && button("lobby.to_bot", toBot)}
        {kind === "open" && table.invite && (
          <a class="button" href={`#/join/${table.invite}/also`} aria-describedby={`seat-${seat}`}>
            {t("lobby.also_here")}
          </a>
        )}
        {kind === "bot" && inCharge && waiting && button("lobby.reopen", fromBot)}
        {replaceable && stand_in && button(mine ? "lobby.take_back" : "lobby.from_bot", fromBot)}
        {replaceable && !stand_in && !mine && button("lobby.to_bot", toBot, holdsUp)}
        {replaceable && !stand_in && mine && hasCompany && button("lobby.for_me", toBot)}
        {replaceable && button(mine ? "lobby.move_seat" : "lobby.new_link", makeLink)}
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
