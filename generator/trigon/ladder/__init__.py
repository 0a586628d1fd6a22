"""Making and measuring the ladder. `python -m generator.trigon.ladder` writes its file again."""
