from generator.trigon.ladder.building import build_ladder
from puzzles.files import write_file
from puzzles.trigon.ladder import LADDER_FILE

if __name__ == "__main__":
    lines = (f"{challenge.model_dump_json()}\n" for challenge in build_ladder())
    write_file(LADDER_FILE, "".join(lines).encode())
