"""An import-linter contract that holds for any number of games."""

from importlinter import Contract, ContractCheck, fields, output

from puzzles.registry import GAME_NAMES


class GamesApart(Contract):
    """A game's modules are imported by that game alone. A module is a game's by its path."""

    #: Modules that may import any game, such as the front door's exports.
    open_to = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        trespasses = [
            (importer, module)
            for module in sorted(graph.modules)
            for game in set(GAME_NAMES).intersection(module.split("."))
            for importer in sorted(graph.find_modules_that_directly_import(module))
            if game not in importer.split(".") and importer not in self.open_to
        ]
        return ContractCheck(kept=not trespasses, metadata={"trespasses": trespasses})

    def render_broken_contract(self, check):
        for importer, module in check.metadata["trespasses"]:
            output.print_error(f"{importer} -> {module}")
