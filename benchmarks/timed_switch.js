// Milliseconds from a click on a fault's switch until the finished lanes have been painted.
async (fault) => {
  const hosts = [...document.querySelectorAll(".st-key-lanes *")];
  const lanes = hosts.find((each) => each.shadowRoot).shadowRoot;
  const count = () => lanes.querySelectorAll(".faults li").length;
  const frame = () => new Promise(requestAnimationFrame);
  const input = document.querySelector(`.st-key-fault-${fault} input`);
  const wanted = count() + (input.checked ? -3 : 3);
  const started = performance.now();
  input.click();
  while (count() !== wanted || lanes.querySelector('[data-status="running"]')) await frame();
  await frame();
  return performance.now() - started;
}
