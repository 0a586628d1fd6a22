"""Reading a board from a photograph, with OpenCV. `reader.read_photo` is the way in."""
