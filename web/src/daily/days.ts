// The day is the player's own, by this device's clock and time zone.
import { useEffect, useState } from "preact/hooks";
import { catalogue } from "../texts";

const padded = (number: number, length = 2) => `${number}`.padStart(length, "0");

export function today(): string {
  const now = new Date();
  return `${padded(now.getFullYear(), 4)}-${padded(now.getMonth() + 1)}-${padded(now.getDate())}`;
}

export const dayInWords = (day: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(`${day}T12:00Z`).toLocaleDateString(catalogue.language, {
    timeZone: "UTC",
    ...parts,
  });

/** It looks often, since a timer set for midnight stands still while the device sleeps. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), 2000);
    return () => clearInterval(timer);
  }, []);
  return day;
}
