// A small worker that decompresses downloads, so that Python's own is free to start meanwhile.
import { ZSTDDecoder } from "zstddec";

/** The decoder fetches its own code from a data: address, which the page's policy forbids. */
globalThis.fetch = async (address) => {
  const text = atob(String(address).split(",")[1]);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(bytes);
};

const decoder = new ZSTDDecoder();
const ready = decoder.init();

self.onmessage = ({ data, ports: [port] }) =>
  ready
    .then(() => {
      const bytes = decoder.decode(data);
      port.postMessage(bytes, [bytes.buffer]);
    })
    .catch(reportError);
