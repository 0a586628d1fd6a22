"""Dates and names as the pages write them."""

from datetime import date


def long_date(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def short_date(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b %Y}"


def tag_title(tag: str) -> str:
    return tag.replace("-", " ").capitalize()
