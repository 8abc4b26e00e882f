"""The bots of the family basho: they forecast the next opponent's entry, and answer it."""
