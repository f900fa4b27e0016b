// Screens are described afresh for each change, and only the differences reach the document.
// That is what keeps focus, scrolling and a finger's hold on a tile. Text is only ever text.

/**
 * @typedef {{tag: string, props: Record<string, any>, children: (Shape | string)[]}} Shape
 * @typedef {Shape | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | (Leaf | Leaf[])[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Shape>} */
const drawn = new WeakMap();

/**
 * An element, as in `h("button.wide", {onclick}, "Draw")`. The props may be left out. Among them,
 * `key` tells it from its like, `is` switches classes, and `vars` sets CSS variables.
 * @param {string} name
 * @param {Record<string, any> | Child} [first]
 * @param {Child[]} children
 * @returns {Shape}
 */
export function h(name, first = {}, ...children) {
  const isChild = first?.constructor !== Object || "tag" in /** @type {object} */ (first);
  if (isChild) return h(name, {}, /** @type {Child} */ (first), ...children);
  const { is = {}, vars = {}, ...props } = /** @type {Record<string, any>} */ (first);
  const [tag, ...classes] = name.split(".");
  const all = [...classes, ...Object.keys(is).filter((each) => is[each])];
  const key = props.key ?? name;
  return {
    tag,
    props: { ...props, key, vars, class: all.join(" ") || null },
    children: flat(children),
  };
}

/** @param {Child[]} children */
function flat(children) {
  return children.flat(2).flatMap((child) => {
    if (child === false || child === null || child === undefined || child === "") return [];
    return [typeof child === "number" ? String(child) : child];
  });
}

/** Make `parent` hold `children`. @param {Element} parent @param {Child[]} children */
function render(parent, ...children) {
  const unused = [...parent.childNodes];
  const nodes = flat(children).map((shape) => {
    const index = unused.findIndex((node) => isFor(node, shape));
    return patched(index < 0 ? created(parent, shape) : unused.splice(index, 1)[0], shape);
  });
  unused.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node)
      parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @param {Node} node @param {Shape | string} shape */
function isFor(node, shape) {
  if (typeof shape === "string") return node instanceof Text;
  const was = drawn.get(node);
  return was?.tag === shape.tag && was.props.key === shape.props.key;
}

/** @param {Element} parent @param {Shape | string} shape */
function created(parent, shape) {
  if (typeof shape === "string") return new Text();
  const isSvg = shape.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, shape.tag) : document.createElement(shape.tag);
}

/** @param {Node} node @param {Shape | string} shape */
function patched(node, shape) {
  if (typeof shape === "string") {
    if (node.nodeValue !== shape) node.nodeValue = shape;
    return node;
  }
  const element = /** @type {HTMLElement} */ (node);
  const before = drawn.get(node)?.props ?? {};
  for (const name of Object.keys({ ...before, ...shape.props })) {
    const value = shape.props[name];
    if (name === "key" || value === before[name]) continue;
    if (name === "vars") {
      for (const each of Object.keys({ ...before.vars, ...value })) {
        element.style.setProperty(`--${each}`, value[each] ?? null);
      }
    } else if (name.startsWith("on")) {
      // Wrapped, as a handler that happened to return false would cancel its event.
      Object.assign(element, {
        [name]: value && ((/** @type {Event} */ event) => void value(event)),
      });
    } else if (name === "checked") {
      Object.assign(element, { checked: value });
    } else if (
      value === null ||
      value === undefined ||
      (value === false && !name.startsWith("aria-"))
    ) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, String(value));
    }
  }
  drawn.set(node, shape);
  render(element, shape.children);
  return node;
}

/** @param {string} selector @returns {HTMLElement | null} */
export const find = (selector) => document.querySelector(selector);

/** @param {string} selector @returns {HTMLElement[]} */
export const findAll = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Make the page hold `children`. @param {Child[]} children */
export const show = (...children) =>
  render(/** @type {HTMLElement} */ (find("#page")), ...children);
