
// Keeps the address right, although browsers limit how often it may change.

/** Safari allows 100 changes in 10 seconds. After so many at once, they come four a second. */
const CHANGES_AT_ONCE = 50;
const addressBar = { wanted: "", spare: CHANGES_AT_ONCE, since: 0, timer: 0 };

function readAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

/** @param {string} address */
function showAddress(address) {
  addressBar.wanted = address;
  clearTimeout(addressBar.timer);
  if (readAddress() === address) return;
  const now = performance.now();
  addressBar.spare = Math.min(CHANGES_AT_ONCE, addressBar.spare + (now - addressBar.since) / 250);
  addressBar.since = now;
  if (addressBar.spare >= 1) {
    addressBar.spare -= 1;
    try {
      history.replaceState(null, "", `#${encodeURI(address)}`);
    } catch {
      // It is tried again below.
    }
  }
  addressBar.timer = window.setTimeout(() => showAddress(addressBar.wanted), 250);
}
