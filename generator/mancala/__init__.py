"""Making, proving and explaining Mancala puzzles."""
