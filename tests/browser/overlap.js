// Evaluated in the page: lists whatever is cut off or covered on the screen or in the top dialog.
() => {
  const SLACK = 1.5;
  for (const animation of document.getAnimations()) animation.finish();
  // The top dialog's backdrop reaches every corner.
  const root = document.elementFromPoint(0, 0)?.closest("dialog") ?? document.body;
  const page = document.documentElement;
  const isAtTable = root === document.body && ["game", "replay"].includes(page.dataset.screen);
  const style = getComputedStyle;
  const lineage = (each) => (each ? [each, ...(each === root ? [] : lineage(each.parentElement))] : []);
  const isShown = (each) =>
    each.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !each.closest(".decoration, option, #log > :not(:last-child)") &&
    lineage(each).every((up) => style(up).clipPath !== "inset(50%)");

  const controls = "a, button, input, select, textarea";
  const items = [...root.querySelectorAll(`${controls}, canvas, .face, .token`)]
    .filter(isShown)
    .map((element) => ({ element, box: element.getBoundingClientRect(), isText: false }));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !isShown(element)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const isSideways = lineage(element).some((up) => style(up).rotate.includes("90"));
    for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const [x, y] = isSideways ? [width / 5, 0] : [0, height / 5];
      const box = { left: left + x, right: right - x, top: top + y, bottom: bottom - y };
      items.push({ element, box, isText: true });
    }
  }

  const name = ({ element }) =>
    `${element.closest("[id]")?.id} ${element.localName} "${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}"`;
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const faults = new Set();
  // A phone would zoom out, or slide sideways.
  if (page.scrollWidth > page.clientWidth) faults.add("the page is wider than the screen");
  if (isAtTable && page.scrollHeight > innerHeight + SLACK) faults.add("the game scrolls");
  const viewport = { left: 0, top: 0, right: page.clientWidth, bottom: innerHeight };

  for (const item of items) {
    const { element, isText } = item;
    const frames = lineage(isText ? element : element.parentElement).flatMap((up) => {
      const { overflowY, textOverflow, webkitLineClamp } = style(up);
      if (up === document.body || (overflowY === "visible" && !up.matches("button, .button"))) return [];
      if (!isText && overflowY === "visible") return [];
      const scrolls = ["auto", "scroll"].includes(overflowY);
      // Only a name may be shortened, and the strip of the log that a tap opens.
      const shortens = (textOverflow === "ellipsis" || webkitLineClamp !== "none") && element.closest("bdi, #side #log");
      return [{ bounds: up.getBoundingClientRect(), scrolls, shortens }];
    });
    frames.push({ bounds: viewport, scrolls: root === document.body && !isAtTable });
    // In a game, nobody should have to scroll to a control.
    const mayScroll = !(isAtTable && element.matches(controls));
    let isScrolled = false;
    for (const { bounds, scrolls, shortens } of frames) {
      const { box } = item;
      const isTooWide = box.left < bounds.left - SLACK || box.right > bounds.right + SLACK;
      const isTooTall = box.top < bounds.top - SLACK || box.bottom > bounds.bottom + SLACK;
      const fits = box.bottom - box.top <= bounds.bottom - bounds.top + SLACK;
      isScrolled ||= scrolls && mayScroll && fits;
      if (hasArea(box) && !shortens && (isTooWide || (isTooTall && !isScrolled))) {
        faults.add(`cut off: ${name(item)}`);
      }
      item.box = shared(box, bounds);
    }
  }

  const seen = items.filter(({ box }) => hasArea(box));
  const liesOnBoard = (a, b) => a.element.closest(".on-board, #zoom") && b.element.matches("canvas");
  for (const [index, a] of seen.entries()) {
    for (const b of seen.slice(index + 1)) {
      const isOne = (!a.isText && a.element.contains(b.element)) || a.element === b.element;
      const isGroup = a.element.closest(".huddle")?.contains(b.element);
      if (isOne || isGroup || liesOnBoard(a, b) || liesOnBoard(b, a)) continue;
      if (hasArea(shared(a.box, b.box))) faults.add(`${name(a)} overlaps ${name(b)}`);
    }
    if (a.isText || !a.element.matches(controls) || a.element.disabled) continue;
    const top = document.elementFromPoint((a.box.left + a.box.right) / 2, (a.box.top + a.box.bottom) / 2);
    if (!a.element.contains(top)) faults.add(`covered: ${name(a)}`);
  }
  return [...faults];
}
