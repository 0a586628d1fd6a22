"""What is wrong with a setter's draft, and the small changes that would make it sound."""
