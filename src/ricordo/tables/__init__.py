"""Dealing, seats, moves and bots' turns. Nothing here knows of HTTP."""
