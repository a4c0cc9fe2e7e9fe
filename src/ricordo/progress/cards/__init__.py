"""What a player knows of a deck's cards. Only their answers in a round count, never a game."""
