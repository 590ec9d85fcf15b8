// Buttons to copy each repro line, and to copy or download each file.
function copyButton(source, reveal = () => {}) {
  const button = Object.assign(document.createElement("button"), { className: "copy", ariaLive: "polite", textContent: "Copy" });
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      button.textContent = "Copied";
    } catch {
      reveal();
      getSelection().selectAllChildren(source);  // a page served over plain HTTP has no clipboard
      button.textContent = "Selected";
    }
  };
  button.onblur = () => { button.textContent = "Copy"; };
  return button;
}

// A page that is opened from a disk knows its run's folder.
if (location.protocol === "file:") {
  const folder = decodeURIComponent(new URL(".", location).pathname);
  const word = /^[\w./-]+$/.test(folder) ? folder : `'${folder.replaceAll("'", "'\\''")}'`;
  for (const name of document.querySelectorAll(".run-folder")) name.textContent = word;
}

for (const code of document.querySelectorAll(".repro code")) code.after(copyButton(code));

for (const file of document.querySelectorAll(".file")) {
  const text = file.querySelector("pre");
  const download = Object.assign(document.createElement("button"), { textContent: "Download" });
  download.onclick = () => {
    const href = URL.createObjectURL(new Blob([text.textContent], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: file.dataset.name }).click();
  };
  file.querySelector("summary").append(copyButton(text, () => { file.open = true; }), download);
}
