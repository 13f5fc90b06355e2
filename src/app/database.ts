import { createStore, promisifyRequest } from "idb-keyval";

/** Some browsers neither open a database nor refuse to. */
const PATIENCE_SECONDS = 10;

/** One transaction. It rejects where storage is blocked or full. */
type Transact = <T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<T>) => Promise<T>;

/** Once a database has not opened in time, nothing waits for one again until one does. */
let isStuck = false;

/** A database in IndexedDB with one store. It is opened on first use. */
export function databaseNamed(name: string, storeName: string): Transact {
  const database = createStore(name, storeName);
  return (mode, work) =>
    new Promise((resolve, reject) => {
      function giveUp(): void {
        isStuck = true;
        reject(new Error("IndexedDB did not open"));
      }
      const timer = setTimeout(giveUp, isStuck ? 0 : PATIENCE_SECONDS * 1000);
      database(mode, async (store) => {
        clearTimeout(timer);
        isStuck = false;
        const [result] = await Promise.all([work(store), promisifyRequest(store.transaction)]);
        return result;
      })
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
}
