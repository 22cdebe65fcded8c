/**
 * Whether bytes match the hash in a file's name. Plain http offers no hashing, so only size counts there.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {import("./downloads.js").Download} file
 */
export async function matchesChecksum(bytes, { name, size }) {
  if (bytes.length !== size || !crypto.subtle) return bytes.length === size;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").startsWith(name.split(".")[0]);
}
