import { download, request } from "./http";

export const backupAsFile = () => download("get", "/api/page/backup");

export const restoreBackup = (body: File) => request("post", "/api/page/backup", { body });
