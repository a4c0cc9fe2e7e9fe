// The database file in IndexedDB, which every browser has, private windows included.
import { promisifyRequest } from "idb-keyval";
import { Ended } from "../messages";
import { Blocks } from "./blocks";

const STORE = "database";
const HEAD = "head";

/** Stored beside the blocks, whose keys are their numbers. */
interface Head {
  size: number;
  /** New at every save. A tab that doesn't know it has a stale file, and may not write. */
  stamp: number;
}

const blocksFrom = (first: number) => IDBKeyRange.bound(first, Number.MAX_SAFE_INTEGER);

export class Disk {
  private constructor(
    readonly file: Blocks,
    private storage?: IDBDatabase,
    private head?: Head,
  ) {}

  get hasStorage(): boolean {
    return !!this.storage;
  }

  static async open(name: string): Promise<Disk> {
    let storage: IDBDatabase;
    try {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      storage = await promisifyRequest(opening);
    } catch (error) {
      // Any other failure may pass, and an empty Ricordo would look as if all were lost.
      const refusals = ["SecurityError", "InvalidStateError", "ReferenceError", "TypeError"];
      if (refusals.includes((error as Error).name)) return new Disk(new Blocks());
      throw endingOf(error);
    }
    storage.onversionchange = () => storage.close();
    const store = storage.transaction(STORE).objectStore(STORE);
    const [head, blocks] = await Promise.all([
      promisifyRequest<Head | undefined>(store.get(HEAD)),
      promisifyRequest<Uint8Array[]>(store.getAll(blocksFrom(0))),
    ]);
    return new Disk(new Blocks(blocks, head?.size), storage, head);
  }

  /**
   * Store the file as it is now, whole or not at all, and one save at a time. SQLite's
   * transactions never wait, so none is under way while a script runs.
   */
  async save(): Promise<void> {
    const { file, head } = this;
    const numbers = [...file.changed];
    const next = { size: file.size, stamp: Math.random() };
    file.changed.clear();
    try {
      await this.ifCurrent("readwrite", (store) => {
        for (const number of numbers) store.put(file.blocks[number], number);
        if (next.size < (head?.size ?? 0)) store.delete(blocksFrom(file.blocks.length));
        store.put(next, HEAD);
      });
    } catch (error) {
      for (const number of numbers) file.changed.add(number);
      throw error;
    }
    this.head = next;
  }

  /** Fails if another tab has saved since this one last did. */
  check(): Promise<void> {
    return this.ifCurrent("readonly");
  }

  private async ifCurrent(mode: IDBTransactionMode, change?: (store: IDBObjectStore) => void) {
    if (!this.storage) return;
    let isReplaced = false;
    try {
      const transaction = this.storage.transaction(STORE, mode, { durability: "strict" });
      const store = transaction.objectStore(STORE);
      const asking = store.get(HEAD);
      asking.onsuccess = () => {
        isReplaced = asking.result?.stamp !== this.head?.stamp;
        if (isReplaced) transaction.abort();
      };
      try {
        change?.(store);
      } catch (error) {
        transaction.abort(); // or else the blocks put so far would be committed
        throw error;
      }
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      throw isReplaced ? new Ended("replaced") : endingOf(error);
    }
  }
}

const endingOf = (error: unknown) =>
  (error as Error | null)?.name === "QuotaExceededError" ? new Ended("full") : error;
