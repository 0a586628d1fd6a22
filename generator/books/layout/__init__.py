"""The third stage: what a book says in its language, and where on the page that goes."""
