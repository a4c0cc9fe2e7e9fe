import { enrol, type Guest, profileOf } from "../home/party";
import { loadPlayers } from "../progress/profiles";
import { sendAnswers } from "./outbox";

/** The player's profile if they have one, once it has all their answers. */
export async function profileToRead(guest: Guest): Promise<string | undefined> {
  await Promise.all([loadPlayers(), sendAnswers()]);
  return profileOf(guest)?.id;
}

/** The same, made if need be. */
export async function profileToWrite(guest: Guest): Promise<string> {
  const [profiles] = await Promise.all([enrol([guest]), sendAnswers()]);
  return profiles.get(guest) ?? "";
}
