// The homework's page for a class with an editor of its own.

const file = /** @type {HTMLTextAreaElement} */ (element("file"));

element("copy").addEventListener("click", () => {
  file.focus({ preventScroll: true });
  file.select();
  // Unlike `navigator.clipboard`, this needs no leave from a site that holds the page.
  tell("copied", document.execCommand("copy") ? "copied" : "not-copied");
});
element("download").addEventListener("click", () => download(element("download").dataset.name ?? "", file.value));
