"""Replaces given secrets in texts by their masks, as the scanner does in its findings."""

from yamtam.analysis.masking import Mask


def masked(texts: list[str], secrets: set[str]) -> list[str]:
    return Mask(secrets).within(texts)
