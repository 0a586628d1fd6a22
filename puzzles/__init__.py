"""What a puzzle is: rules, notation, drawing, the record, the store and the shipped collection."""
