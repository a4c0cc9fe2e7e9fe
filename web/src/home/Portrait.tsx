import "./portraits.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../texts";
import { Icon } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import { ANIMALS, type Animal, animalOf, type Player } from "../ui/players";

/** A face to tap, ringed in its player's colour. `children` is a badge on it. */
export function Portrait({ player, children }: { player: Player; children?: ComponentChildren }) {
  const { kind, level, colour } = player;
  return (
    <span class={`cameo colour-${colour}`} aria-hidden="true">
      {kind === "open" ? (
        <Icon name="devices" />
      ) : (
        <Picture name={level ? `bot-${level}` : `animal-${animalOf(player)}`} />
      )}
      {children && <i>{children}</i>}
    </span>
  );
}

export interface Pictured {
  name: string;
  picture: ComponentChildren;
  isChosen: boolean;
  choose(): void;
}

/** Radio buttons that are pictures. A row of them scrolls sideways, so more never add height. */
export function PictureChoice(props: { label: string; look: string; options: Pictured[] }) {
  const group = useId();
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const chosen = row.current?.querySelector<HTMLElement>(".chosen");
    if (chosen) row.current?.scrollTo(chosen.offsetLeft - chosen.offsetWidth, 0);
  }, [props.options.length]);
  return (
    <fieldset class={`pictured ${props.look}`}>
      <legend>{props.label}</legend>
      <div ref={row}>
        {props.options.map(({ name, picture, isChosen, choose }, index) => (
          <label key={index} class={isChosen ? "chosen" : ""}>
            <input type="radio" name={group} checked={isChosen} onChange={choose} />
            <span>
              {picture}
              <bdi>{name}</bdi>
              {isChosen && <Icon name="tick" />}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function AnimalChoice(props: { value?: Animal | null; onChange(animal: Animal): void }) {
  const options = ANIMALS.map((animal) => ({
    name: t(`home.animal.${animal}`),
    picture: <Picture name={`animal-${animal}`} />,
    isChosen: animal === props.value,
    choose: () => props.onChange(animal),
  }));
  return <PictureChoice label={t("home.animal")} look="of-animals" options={options} />;
}
