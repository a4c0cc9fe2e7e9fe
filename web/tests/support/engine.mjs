// Runs the Python engine once for all tests, so that they can't pass against a stale copy of it.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export default function setup(project) {
  const script = fileURLToPath(new URL("engine.py", import.meta.url));
  const python = process.env.RICORDO_PYTHON ?? "python";
  project.provide("engine", JSON.parse(execFileSync(python, [script], { maxBuffer: 2 ** 28 })));
}
