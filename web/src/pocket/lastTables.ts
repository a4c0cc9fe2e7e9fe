// The home page lists games from this copy while Python starts, so that none seems to be lost.
import { listTables } from "../api/tables";
import type { TableSummary } from "../api/types";
import { recall, remember } from "../device/storage";
import { saving, status } from "./status";

const LAG = 1000;

export const lastTables = () =>
  status.isRunning ? undefined : recall<TableSummary[] | undefined>("tables", undefined);

export function keepLastTables(): void {
  let isDue = false;
  const keep = async () => {
    isDue = false;
    remember("tables", await listTables());
  };
  saving.watch(() => {
    if (!isDue) setTimeout(() => keep().catch(() => {}), LAG);
    isDue = true;
  });
}
