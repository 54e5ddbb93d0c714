// What the tests ask of a page.
const $ = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const style = (selector) => getComputedStyle($(selector));
const box = (selector) => $(selector).getBoundingClientRect();
const middle = (line) => [line.left + line.width / 2, line.top + line.height / 2];
const marked = (text) => all("mark").find((mark) => mark.textContent === text);
const fitsAcross = (width) => document.documentElement.scrollWidth <= width && $("aside").scrollWidth <= width;

// Whether every line of an element is on the screen, with nothing in front of it.
const isSeen = (element) => {
  const lines = [...element.getClientRects()];
  return lines.length > 0 && lines.every((line) => element.contains(document.elementFromPoint(...middle(line))));
};

const pointAt = (selector) => {
  if (!isSeen($(selector))) $(selector).scrollIntoView({ block: "center", behavior: "instant" });
  return middle($(selector).getClientRects()[0]);
};

// Relative luminance and contrast, as WCAG 2 defines them.
const luminance = (colour) => {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.match(/\d+/g).map((value) => linear(value / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
};
const background = (element) => {
  const colour = getComputedStyle(element).backgroundColor;
  return colour === "rgba(0, 0, 0, 0)" ? background(element.parentElement) : colour;
};
const lowestContrast = () => {
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeValue?.trim());
  const contrast = (element) => {
    const pair = [getComputedStyle(element).color, background(element)].map((it) => luminance(it) + 0.05);
    return Math.max(...pair) / Math.min(...pair);
  };
  return Math.min(...all("body *").filter(hasText).map(contrast));
};
