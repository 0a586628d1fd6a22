"""The compiled kernels of the margin search. The cache is named after this package's source."""
