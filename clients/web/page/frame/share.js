// Hands a link to the user.
import { say } from '../text/text.js';

/** @param {string} address What follows the page's own address. */
export const linkTo = (address) => location.origin + location.pathname + address;

/** Returns whether the link is on the clipboard. If not, the user has been shown it. @param {string} link */
export async function copyLink(link) {
  try {
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    // A page that is served to a phone without HTTPS has no clipboard.
    prompt(say('link.copy'), link);
    return false;
  }
}
