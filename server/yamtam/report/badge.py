"""The score as a badge: a shields.io URL, or an SVG that needs no service."""

from urllib.parse import quote

from yamtam.analysis.score import Score
from yamtam.report.elements import element

LABEL = "yamtam audit"
STYLES = ("for-the-badge", "flat", "flat-square", "plastic", "social")
COLOURS = {"LOW": "1a7f37", "MEDIUM": "9a6700", "HIGH": "bc4c00", "CRITICAL": "cf222e"}


def badge_message(score: Score) -> str:
    return f"{score.value}/100 {score.risk}" + (", incomplete" if score.unread else "")


def badge_url(score: Score, style: str) -> str:
    parts = (quote(part, safe="") for part in (LABEL, badge_message(score), COLOURS[score.risk]))
    return f"https://img.shields.io/badge/{'-'.join(parts)}?style={style}"


def badge_markdown(score: Score, address: str) -> str:
    return f"![{LABEL}: {badge_message(score)}]({address})"


def badge_svg(score: Score, style: str) -> str:
    large = style == "for-the-badge"
    height, per_letter, padding = (28, 8, 12) if large else (20, 7, 6)
    boxes, texts, left = [], [], 0
    for words, colour in ((LABEL, "444d56"), (badge_message(score), COLOURS[score.risk])):
        length = len(words) * per_letter
        width = length + 2 * padding
        boxes.append(element("rect", x=left, width=width, height=height, fill=f"#{colour}"))
        shown = words.upper() if large else words
        texts.append(
            element("text", "", shown, x=left + padding, y=height // 2 + 4, textLength=length)
        )
        left += width
    corners = 0 if large or style == "flat-square" else 3
    font = {"font_family": "Verdana,DejaVu Sans,sans-serif", "font_size": 11, "fill": "#fff"}
    picture = element(
        "svg",
        "",
        element("title", "", f"{LABEL}: {badge_message(score)}"),
        element("clipPath", "", element("rect", width=left, height=height, rx=corners), id="edge"),
        element("g", "", boxes, clip_path="url(#edge)"),
        element("g", "", texts, **font),
        xmlns="http://www.w3.org/2000/svg",
        width=left,
        height=height,
        role="img",
    )
    return f"{picture}\n"
