"""A sumo league by correspondence: its model, seasons, inbox, storage and publishing."""
