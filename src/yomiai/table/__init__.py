"""An evening around a match: people, seats, sealed choices, the clock and pauses.

It knows no game, does no I/O, and is told the time. Every operation takes a table and returns the next one,
or raises a Refusal and so changes nothing.
"""
