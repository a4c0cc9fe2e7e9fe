"""The app on a machine: uvicorn, settings, addresses, threads and several servers."""
