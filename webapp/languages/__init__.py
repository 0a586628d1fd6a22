"""The site in several languages: their addresses, a visitor's choice, and the scripts' messages."""
