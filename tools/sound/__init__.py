"""A small synthesiser and sequencer, with which the games' scores make their sound."""
