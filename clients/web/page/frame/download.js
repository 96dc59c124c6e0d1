// Safari reads the file some time after the click, and fails if its address is revoked by then.
const downloadTime = 60000;

/** Hands a text to the user as a file. @type {(name: string, text: string, type: string) => void} */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadTime);
}
