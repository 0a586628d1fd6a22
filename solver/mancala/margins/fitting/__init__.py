"""What `fit_order` trains with. No search needs it."""
