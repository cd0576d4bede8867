sw_game(updraft)
