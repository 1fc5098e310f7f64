// Hands a file to the user.

/**
 * Returns the file's name. A page cannot tell whether a download happened: a site that holds it may refuse in silence.
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  // A browser would change these signs itself, and the file would not have the name shown.
  const allowed = name.replace(/^\.+|["*/:<>?\\|~\p{C}]/gu, "_");
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: allowed }).click();
  return allowed;
}

