"""Deal codes: a solo game, its options and its shuffle, the same in every release."""
