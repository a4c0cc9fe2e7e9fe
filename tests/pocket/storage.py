"""Reading and writing what a pocket stores, from a page of the site that doesn't run the app."""

import base64

BLOCK = 16_384

_OPEN = """const opening = indexedDB.open(`ricordo ${new URL(".", location.href).pathname}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore("database");
  const done = (request) => new Promise((go) => { request.onsuccess = () => go(request.result) });
  const storage = await done(opening);
  const store = storage.transaction("database", "readwrite").objectStore("database");"""
_READ = f"""async () => {{
  {_OPEN}
  const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  storage.close();
  const plain = (value) => value.stamp ? value : btoa(String.fromCharCode(...value));
  const database = keys.map((key, n) => [key, plain(values[n])]);
  return {{ database, local: {{ ...localStorage }} }};
}}"""
_WRITE = f"""async ({{ database, local }}) => {{
  {_OPEN}
  const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  store.clear();
  for (const [key, value] of database) store.put(value.stamp ? value : bytes(value), key);
  await new Promise((go) => {{ store.transaction.oncomplete = go }});
  storage.close();
  Object.assign(localStorage, local);
}}"""


def step_aside(page, host):
    page.goto(f"{host.url}licences.txt")


def read_stored(page, host) -> dict:
    step_aside(page, host)
    return page.evaluate(_READ)


def start_on(page, host, stored: dict) -> None:
    step_aside(page, host)
    page.evaluate(_WRITE, stored)
    page.goto(host.url)


def as_stored(database: bytes) -> dict:
    """An SQLite file, as if a pocket had written it."""
    blocks = (
        database[at : at + BLOCK].ljust(BLOCK, b"\0") for at in range(0, len(database), BLOCK)
    )
    entries = [[number, base64.b64encode(block).decode()] for number, block in enumerate(blocks)]
    return {"database": [*entries, ["head", {"size": len(database), "stamp": 1}]], "local": {}}
