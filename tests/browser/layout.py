"""Finds whatever is covered or cut off, on screens of every size.

The page's classes name what may overlap: `on-board` lies on the board, the parts of a `huddle` lie
on each other, and a `decoration` is not looked at.
"""

from pathlib import Path

SIZES = ((320, 568), (375, 553), (390, 664), (667, 331), (768, 1024), (1024, 700), (1440, 900))
LONGEST_NAME = "Wenceslao Maximiliano de Montemayor Wong"

_FIND = (Path(__file__).parent / "overlap.js").read_text("utf-8")
_LAID_OUT = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
# Only the top dialog is examined, and repainting the board behind it is most of a resize's work.
_HIDE_BEHIND_A_DIALOG = """(may) => {
  const hides = may && document.querySelector("dialog[open]");
  document.querySelector("#app").style.visibility = hides ? "hidden" : "";
  document.querySelector("#board canvas").style.display = hides ? "none" : "";
}"""


def faults(page, sizes=SIZES):
    """Leaves the page at the size that it had."""
    before, found = page.viewport_size, []
    page.evaluate(_HIDE_BEHIND_A_DIALOG, True)
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(_LAID_OUT)
        found += [f"{width}x{height} {fault}" for fault in page.evaluate(_FIND)]
    page.set_viewport_size(before)
    page.evaluate(_HIDE_BEHIND_A_DIALOG, False)
    return found
