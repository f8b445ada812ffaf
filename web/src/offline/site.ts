// Where this page came from: a Pusoy server, or a folder that `pusoy site` wrote.

const siteMark = document.querySelector<HTMLMetaElement>('meta[name="pusoy-site"]');

/** A static site has no server behind it, so everything is answered on this device. */
export const isSite = siteMark !== null;
/** Where a static site sends people to play with friends. Empty if nowhere. */
export const friendsServer = siteMark?.content ?? "";
/** The address of the app's top folder, ending in a slash. */
export const root = isSite ? new URL(".", location.href).href : `${location.origin}/`;
/** A page's full address is this and then its path. A file host knows no path but the top one. */
export const pagesAt = isSite ? `${root}#` : location.origin;

/** Whether this page is open on the computer that serves it, at an address nobody else can use. */
export const isOwnComputer = /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])$/.test(
  location.hostname,
);

/** Whether a room is on this device. No server gives out such a code. */
export const isLocalRoom = (code: string) => code.startsWith("OFF");
