// Opens a widget, moves each slider and presses each button. Its heights at first, and at most.
async ([src, widths, play]) => {
  const frame = Object.assign(document.createElement("iframe"), { src, height: 20_000 });
  document.body.replaceChildren(frame);
  await new Promise((resolve) => frame.addEventListener("load", resolve));
  const { body } = frame.contentDocument;
  const onShow = (selector) =>
    [...body.querySelectorAll(selector)].filter((control) => control.checkVisibility());

  function heightAt(width) {
    frame.width = width;
    return Math.ceil(body.getBoundingClientRect().height);
  }

  const opening = widths.map(heightAt);
  let tallest = opening;
  const seen = new Set([heightAt(widths[0])]);

  // Trying every width is slow, so only a new height at the narrowest calls for it.
  async function look(pause) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (seen.has(heightAt(widths[0]))) return;
    tallest = widths.map((width, i) => Math.max(tallest[i], heightAt(width)));
    seen.add(heightAt(widths[0]));
  }

  async function sweep(slider) {
    for (let part = 0; part <= 20; part++) {
      slider.value = Number(slider.min) + ((slider.max - slider.min) * part) / 20;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      slider.dispatchEvent(new Event("change", { bubbles: true }));
      await look(0);
    }
  }

  // Twice, because the first round uncovers controls.
  for (let round = 0; play && round < 2; round++) {
    for (const slider of onShow("[type=range]")) await sweep(slider);
    for (const button of onShow(".widget :is(button, [type=radio])")) {
      button.click();
      await look(30);
    }
  }
  return [opening, tallest];
};
