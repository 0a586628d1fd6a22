"""What every "win in N" game has: its rules' protocol, lines of play, and the record."""
