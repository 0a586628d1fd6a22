"""Proving that the pieces in hand lack room. `proof.crowding_proofs` is the way in."""
