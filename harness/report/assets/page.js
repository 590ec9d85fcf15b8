// A button beside each repro line.
for (const code of document.querySelectorAll(".repro code")) {
  const button = Object.assign(document.createElement("button"), { ariaLive: "polite", textContent: "Copy" });
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code);  // a page served over plain HTTP has no clipboard
      button.textContent = "Selected";
    }
  };
  button.onblur = () => { button.textContent = "Copy"; };
  code.after(button);
}
