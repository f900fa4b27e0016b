// What this browser keeps between visits. One that blocks storage can play until it is closed.

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`mextrain ${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function keep(key, value) {
  try {
    localStorage.setItem(`mextrain ${key}`, JSON.stringify(value));
  } catch {
    // The game goes on from what is in memory.
  }
}

/** Not `randomUUID`, which a page on plain HTTP lacks. */
export function newToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {URL | Location} link */
export const tokenKey = (link) => `token ${link.pathname}`;
