"""The last stage: making PDFs, EPUBs and pictures from a manuscript, and saving them."""
