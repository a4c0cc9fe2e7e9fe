"""A teacher's pupils, rounds and results. A round's games are ordinary tables."""
