sw_game(burrow)
