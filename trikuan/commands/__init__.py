"""One module to a command. Each loads only when it is run, so that help is quick."""
