import { useKnownPlayers } from "../progress/profiles";
import { playerName } from "../ui/players";
import { PictureChoice, Portrait } from "./Portrait";
import { asPlayer, type Guest, isNamesake, isPerson, lastParty } from "./party";
import { everyone } from "./seating";

interface Props {
  chosen: Guest;
  onChoose(guest: Guest): void;
  label: string;
}

/** This browser's players, of whom one is tapped. */
export function WhoPlays({ chosen, onChoose, label }: Props) {
  const known = useKnownPlayers();
  const people = everyone([], known, [...lastParty().guests.filter(isPerson), chosen]);
  const options = people.map((person) => {
    const isChosen = isNamesake(person, chosen);
    const player = asPlayer(isChosen ? chosen : person);
    return {
      name: playerName(player),
      picture: <Portrait player={player} />,
      isChosen,
      choose: () => onChoose({ ...person, colour: chosen.colour }),
    };
  });
  return <PictureChoice label={label} look="of-people" options={options} />;
}
