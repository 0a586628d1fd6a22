"""A course in Mancala: Kalah first, then avalanche and Oware."""
