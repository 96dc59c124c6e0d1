// Gets the page through a connection that drops while its first files load. It is put inside index.html, since
// nothing else may have arrived.

const retryTime = 2000;

// The page's words are in a script that may be the missing file.
const apology = Object.assign(document.createElement('p'), { id: 'cut-off', textContent: 'Check your connection. Still trying… ' });
apology.append(Object.assign(document.createElement('span'), { lang: 'ne', textContent: 'इन्टरनेट जाँच्नुहोस्। प्रयास जारी छ…' }));

/** @param {string} address */
async function reloadOnceItAnswers(address) {
  document.body?.prepend(apology);
  // A reload with no connection would leave the browser's error page.
  do await new Promise((resolve) => setTimeout(resolve, retryTime));
  while (!(await fetch(address).then((response) => (response.ok ? response.blob() : null)).catch(() => null)));
  location.reload();
}

addEventListener('error', ({ target }) => {
  if (target instanceof HTMLImageElement) setTimeout(() => target.setAttribute('src', target.src), retryTime);
  if (target instanceof HTMLScriptElement) reloadOnceItAnswers(target.src);
  if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') reloadOnceItAnswers(target.href);
}, { capture: true });
