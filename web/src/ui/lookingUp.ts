import { Observable } from "../observable";

/** A teacher has asked for all eyes, so a table shows nothing meanwhile. */
export const lookingUp = Object.assign(new Observable(), { isOn: false });
