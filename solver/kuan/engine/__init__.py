"""The compiled kernels of the Kuan search. Nothing else lives here: the cache is named after it."""
