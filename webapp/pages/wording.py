"""Dates as the pages write them."""

from datetime import date

from puzzles.language import Phrase, dated, phrase_in


def long_date(day: date) -> Phrase:
    return dated(day, phrase_in("date pattern", "EEEE d MMMM y"))


def short_date(day: date) -> Phrase:
    return dated(day, phrase_in("date pattern", "EEE d MMM y"))
