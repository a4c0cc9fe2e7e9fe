import "./stage.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ConcertoDeck, Ensemble } from "../api/types";
import { CardFace } from "../cards/CardFace";
import { isMedia, soundOf } from "../cards/deck";
import { type Face, faceOf, nameOf } from "../cards/faces";
import { Picture } from "../ui/Picture";
import { pictureUrl } from "../ui/pictures";
import { conduct } from "./conductor";
import { mannerOf } from "./gestures";
import { entranceTime } from "./music";
import { enter } from "./performance";
import { type Place, placesOf } from "./places";
import { settingOf } from "./settings";
import { movesLess } from "./still";

interface Props {
  deck: ConcertoDeck;
  id: string;
  ensemble: Ensemble;
  /** Each new number starts the performance anew. At 0 the stage is a still picture. */
  take?: number;
  /** With this the instruments make an entrance, each from the card that it gives, if any. */
  cardOf?(place: number): Element | null;
  /** What the sign under the stage holds, if not just the name. With `false` there is no sign. */
  children?: ComponentChildren;
}

/**
 * An ensemble in its setting. It fills its parent, which gives it a size and a label. It makes no
 * sound, but falls into step with the ensemble's whenever that starts.
 */
export function Stage({ deck, id, ensemble, take = 0, cardOf, children }: Props) {
  const band = useRef<HTMLSpanElement>(null);
  const { needs, picture = "" } = ensemble;
  const faces = needs.map((need) => faceOf(deck, need));
  const places = placesOf(faces.map((face) => face.picture ?? ""));

  useLayoutEffect(() => {
    if (!take || movesLess()) return;
    const musicians = [...(band.current?.children ?? [])];
    const entrance = cardOf ? entranceTime() : 0;
    for (const [place, musician] of musicians.entries()) {
      if (cardOf) enter(musician, cardOf(place), place / needs.length, entrance);
    }
    const players = musicians.map((element, place) => ({
      element,
      instrument: needs[place] ?? "",
      manner: mannerOf(faces[place]?.picture, faces[place]?.family),
    }));
    return conduct(players, soundOf(id, ensemble), entrance);
  }, [id, take]);

  return (
    <span class={`theatre ${take ? "performing" : ""}`} aria-hidden="true">
      <span class="theatre-view">
        <Picture
          name={isMedia(picture) && pictureUrl(picture) ? picture : settingOf(id)}
          class="theatre-setting"
        />
        <span class="band" ref={band}>
          {places.map((place, index) => (
            <Musician key={`${id} ${index}`} face={faces[index] as Face} place={place} />
          ))}
        </span>
      </span>
      {children !== false && (
        <span class="theatre-sign">{children ?? nameOf("ensemble", id, ensemble)}</span>
      )}
    </span>
  );
}

/** A browser reads a drawing when it is first shown, and keeps it while an image holds it. */
export function useRehearsal(id?: string | null, needs: string[] = []): void {
  useMemo(() => {
    const layers = needs.flatMap((need) => [`${need}-body`, `${need}-piece`]);
    const urls = id
      ? [settingOf(id), "note", ...layers].flatMap((name) => pictureUrl(name) ?? [])
      : [];
    return urls.map((src) => Object.assign(new Image(), { src }));
  }, [id]);
}

function Musician({ face, place }: { face: Face; place: Place }) {
  const { picture = "", family } = face;
  const { x, y, width, isBehind } = place;
  const piece = mannerOf(picture, family).piece?.(0, 1);
  // A photo has no outline to stand by, and the stand-in drawing would not tell who is who.
  const staysACard = isMedia(picture) || picture === "instrument";
  return (
    <span
      class={`musician ${isBehind ? "behind" : ""}`}
      style={{ left: `${x - width / 2}%`, bottom: `${y}%`, width: `${width}%` }}
    >
      <i class="musician-light" />
      <span class="musician-flight">
        <span class="musician-figure">
          <span class={`musician-body ${staysACard ? "as-card" : ""}`}>
            {staysACard ? (
              <CardFace face={face} />
            ) : (
              <Picture name={piece ? `${picture}-body` : picture} />
            )}
            {piece && (
              <span class="musician-piece" style={{ transform: piece }}>
                <Picture name={`${picture}-piece`} />
              </span>
            )}
          </span>
        </span>
      </span>
      <Picture name="note" class="musician-note" />
      <Picture name="note" class="musician-note" />
    </span>
  );
}
