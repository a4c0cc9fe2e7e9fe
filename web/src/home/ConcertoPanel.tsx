import { t } from "../texts";
import { Check, Select } from "../ui/fields";
import { Band } from "./art";
import { GamePanel, type GameProps, numbers, orByButton } from "./GamePanel";
import { PictureChoice } from "./Portrait";

export function ConcertoPanel(props: GameProps) {
  return (
    <GamePanel
      {...props}
      game="concerto"
      choice={(chosen, wish, { id, levels }) => {
        if (id === "first-concerto") return <p class="quiet">{t("home.first_line")}</p>;
        const options = levels.map((level) => ({
          name: t(`level.${level}`),
          picture: <Band level={level} />,
          isChosen: level === chosen.level,
          choose: () => wish({ level }),
        }));
        return (
          levels.length > 1 && (
            <PictureChoice label={t("home.level")} look="of-levels" options={options} />
          )
        );
      }}
    >
      {(chosen, wish, { most }) => (
        <>
          <Select
            label={t("home.goal")}
            value={chosen.goal}
            options={orByButton(numbers(1, most))}
            onChange={(goal) => wish({ goal })}
          />
          <Select
            label={t("home.gentle")}
            value={chosen.gentle}
            options={orByButton([
              [true, t("home.gentle.yes")],
              [false, t("home.gentle.no")],
            ])}
            onChange={(gentle) => wish({ gentle })}
          />
          <Check
            label={t("home.by_ear")}
            value={!!chosen.byEar}
            onChange={(byEar) => wish({ byEar })}
          />
        </>
      )}
    </GamePanel>
  );
}
