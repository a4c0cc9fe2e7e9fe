"""How much a class may hold, and for how long."""

MOST_PUPILS = 200
MOST_ROUNDS = 500
MOST_HOMEWORK = 20  # open at once
MOST_SHARING = 3  # pupils at one device
MOST_DEVICES = 10  # of one pupil; the one that was used longest ago gives way
MOST_ASKS = 400
MOST_SOCKETS = 1000  # of one class, on one server

KEEP_DAYS = 180  # for a class that nobody uses: longer than any school holiday
LONGEST_HOMEWORK_DAYS = 90
ROUND_SECONDS = 3 * 60 * 60  # after which a round that nobody ended ends by itself
PAUSE_SECONDS = 20 * 60  # or a forgotten "Eyes up" would cover the evening's homework
ASK_SECONDS = 10 * 60
