import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export function byPillow() {
  const script = fileURLToPath(new URL("pillow.py", import.meta.url));
  return JSON.parse(execFileSync(process.env.RICORDO_PYTHON ?? "python", [script]));
}
