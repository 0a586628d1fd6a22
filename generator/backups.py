"""Backing up and restoring, with a proof for each record that no checksum vouches for."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path

from generator.findings import EMPTY_HAND
from generator.importing import MOST_REFUSALS
from generator.keeping import holds_records, set_aside
from generator.verifying import SECONDS_PER_PUZZLE, Soundness, Verification, verify_lines
from generator.workers import THIS_PROCESS, Workers
from puzzles import collection
from puzzles.errors import InputError
from puzzles.games import parse_puzzle
from puzzles.record import Puzzle
from puzzles.store import Store, backup
from puzzles.store.backup_file import Damage, Item
from puzzles.store.rows import BATCH


@dataclass
class Inspection:
    """Screens one backup or restore, and tells of each thing that it finds."""

    #: Go on past damage, with the shipped copy of a damaged record where there is one.
    salvage: bool = False
    seconds: float | None = SECONDS_PER_PUZZLE
    workers: Workers = THIS_PROCESS
    tell: Callable[[str], None] = lambda _: None
    on_proof: Callable[[int], None] = lambda _: None

    #: What was left out, or else is the reason for refusing.
    losses: list[Damage] = field(default_factory=list, init=False)
    undecided: int = field(default=0, init=False)
    proofs: int = field(default=0, init=False)

    def screen(self, items: Iterator[Item | Damage]) -> Iterator[Item]:
        for found in self._proved(items):
            if isinstance(found, Item):
                yield found
            elif self.salvage and (mended := self._mended(found)):
                self.tell(f"{found}. The shipped copy takes its place.")
                yield mended
            else:
                is_left_out = self.salvage and found.puzzle_id
                self.tell(f"{found}. It is left out." if is_left_out else str(found))
                self.losses.append(found)
                if not self.salvage and len(self.losses) == MOST_REFUSALS:
                    break
        if self.losses and not self.salvage:
            raise InputError("nothing was written, because of the damage: --salvage saves the rest")

    def _proved(self, items: Iterator[Item | Damage]) -> Iterator[Item | Damage]:
        while batch := [self._vouched_for(found) for found in islice(items, BATCH)]:
            doubtful = {
                index: found
                for index, found in enumerate(batch)
                if isinstance(found, Item) and not found.proved
            }
            puzzles = [(index, item.puzzle) for index, item in doubtful.items()]
            for index, verification in verify_lines(puzzles, self.seconds, self.workers):
                batch[index] = self._judged(doubtful[index], verification)
                self.proofs += 1
                self.on_proof(self.proofs)
            yield from batch

    def _vouched_for(self, found: Item | Damage) -> Item | Damage:
        if isinstance(found, Damage) or found.proved:
            return found
        if not found.puzzle.id:
            true_id = found.puzzle.computed_id()
            return Damage(found.origin, "its record has no id", true_id, found.standing)
        return found._replace(proved=self._shipped(found.puzzle.id) == found.puzzle)

    def _judged(self, item: Item, verification: Verification) -> Item | Damage:
        status = verification.status
        if status is Soundness.UNSOUND and verification.faults != (EMPTY_HAND,):
            return Damage(item.origin, verification.faults[0], item.puzzle.id, item.standing)
        if status is Soundness.UNDECIDED:
            self.undecided += 1
        if status is not Soundness.SOUND:
            self.tell(f"{item.origin}: puzzle {item.puzzle.id} is {verification}. It is kept.")
        return item._replace(proved=status is Soundness.SOUND)

    def _mended(self, damage: Damage) -> Item | None:
        if damage.standing and (puzzle := self._shipped(damage.puzzle_id or "")):
            return Item(damage.origin, damage.standing, puzzle, proved=True)
        return None

    def _shipped(self, puzzle_id: str) -> Puzzle | None:
        record = self._shipped_records.get(puzzle_id)
        return parse_puzzle(json.loads(record)) if record else None

    @cached_property
    def _shipped_records(self) -> dict[str, bytes]:
        """Left as text, since making puzzles of them all takes seconds."""
        records = (line for path in collection.files() for line in path.read_bytes().splitlines())
        return {json.loads(record)["id"]: record for record in records}


def back_up(store: Store, path: str | Path, inspection: Inspection) -> int:
    """An earlier file that holds what this backup lacks is kept under a numbered name."""

    def keep_earlier(seed: str) -> None:
        if backup.seed_of_backup(Path(path)) != seed:
            if holds_records(path):
                set_aside(path, "is not a backup of this store", inspection.tell)
        elif inspection.losses:
            set_aside(path, "may hold what was left out", inspection.tell)

    return backup.back_up(store, path, inspection.screen, keep_earlier)


def restore(store: Store, path: str | Path, inspection: Inspection) -> int:
    return backup.restore(store, path, inspection.screen)
