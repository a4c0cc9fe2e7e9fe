"""Work that is too heavy for the event loop, and the processes that do it."""
