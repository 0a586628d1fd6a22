"""The pages, scripts and API that every two-player game shares."""
