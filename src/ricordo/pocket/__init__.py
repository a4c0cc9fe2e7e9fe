"""The app inside a browser's worker. It is no part of the wheel; `make site` packs it."""
