// What this browser keeps between visits. Its tabs share all of it, so read a value just before
// using or changing it. A browser that blocks storage keeps it until the page is closed.

/** What the browser would not store. @type {Map<string, string>} */
const unstored = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  try {
    const text = unstored.get(key) ?? localStorage.getItem(`mextrain ${key}`);
    return JSON.parse(text ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Whether it will outlast the page. @param {string} key @param {unknown} value */
export function keep(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`mextrain ${key}`, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
  return !unstored.has(key);
}

export const canKeep = () => keep("trial", true);

/** Call `follow` whenever another tab may have changed what is kept. @param {() => void} follow */
export function followOtherTabs(follow) {
  addEventListener("storage", follow);
  // A tab that was frozen has missed those events.
  addEventListener("pageshow", (event) => event.persisted && follow());
  document.addEventListener("visibilitychange", follow);
}

/** Not `randomUUID`, which a page on plain HTTP lacks. */
export function newToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {URL | Location} link */
export const tokenKey = (link) => `token ${link.pathname}`;
