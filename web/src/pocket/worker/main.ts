// One script for both workers. What it is first asked makes it the one or the other.
import type { ToWorker } from "../messages";
import { takeForApp } from "./app";
import { type Order, takeJob } from "./jobs";

addEventListener("message", ({ data }: MessageEvent<ToWorker | Order>) =>
  data.kind === "job" ? takeJob(data) : takeForApp(data),
);
