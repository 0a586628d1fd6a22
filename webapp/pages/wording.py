"""Dates as the pages write them."""

from datetime import date

from puzzles.language import Phrase, dated, phrase_in


def long_date(day: date) -> Phrase:
    return dated(day, phrase_in("date pattern", "EEEE d MMMM y"))


def short_date(day: date) -> Phrase:
    return dated(day, phrase_in("date pattern", "EEE d MMM y"))


def day_and_month(day: date) -> Phrase:
    return dated(day, phrase_in("date pattern", "d MMMM"))


def month_and_year(day: date) -> Phrase:
    return dated(day, phrase_in("date pattern", "LLLL y"))


def month_name(day: date) -> Phrase:
    return dated(day, phrase_in("date pattern", "LLLL"))


def weekday_name(day: date) -> Phrase:
    return dated(day, phrase_in("date pattern", "ccc"))


FILTERS = (long_date, short_date, day_and_month, month_and_year, month_name, weekday_name)
