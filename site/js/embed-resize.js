// Optional, in the author's page: fits each beatchance frame to its content, and touches no other.
// The block keeps these names out of that page.
{
  const site = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const ownFrames = () =>
    [...document.querySelectorAll("iframe")].filter((frame) => frame.src.startsWith(site.href));

  addEventListener("message", ({ source, origin, data }) => {
    // A sandboxed frame has no origin to show.
    if (data?.beatchance !== "height" || ![site.origin, "null"].includes(origin)) return;
    const frame = ownFrames().find((own) => own.contentWindow === source);
    if (frame && data.height > 0) frame.style.height = `${Math.min(data.height, 20_000)}px`;
  });
  for (const frame of ownFrames()) frame.contentWindow?.postMessage({ message: "ready" }, "*");
}
