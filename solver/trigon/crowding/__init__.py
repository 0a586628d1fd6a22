"""Proving that the pieces in hand lack room. `proof.CrowdingProof` is the way in."""
