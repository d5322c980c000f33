// Makes what is in a box as large as the box allows.

/** @param {Element} box */
const overflows = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

/**
 * Keeps a box's font as large as fits, up to the size that its style gives it. Its content must be measured in ems.
 * If even the least size does not fit, the box gets the class "crowded".
 * @param {HTMLElement} box
 * @param {number} least in pixels
 * @returns {() => void} to be called when the content has changed
 */
export function fitted(box, least) {
  function fit() {
    box.style.fontSize = "";
    box.classList.remove("crowded");
    if (!overflows(box)) return;
    let [fits, tooLarge] = [least, parseFloat(getComputedStyle(box).fontSize)];
    while (tooLarge > fits * 1.04) {
      const size = Math.sqrt(fits * tooLarge);
      box.style.fontSize = `${size}px`;
      if (overflows(box)) tooLarge = size;
      else fits = size;
    }
    box.style.fontSize = `${fits}px`;
    box.classList.toggle("crowded", overflows(box));
  }
  box.classList.add("fitted");
  // A frame later, since a change of size inside the observer would be reported as a loop.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(box);
  box.addEventListener("load", fit, { capture: true });
  document.fonts.addEventListener("loadingdone", fit);
  addEventListener("aids", fit);
  return fit;
}
