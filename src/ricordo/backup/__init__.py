"""One file with all that a browser has. `saving` and `restoring` need the database; jobs don't."""
