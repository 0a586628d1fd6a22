"""The files that hold Trigon games: `.blksgf`, colour grids and JSON."""
