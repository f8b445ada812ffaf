export const offline = {
  "offline.loading": "Loading the game… {done} of {total} MB",
  "offline.loadingBots": "Loading the bots and the coach… {done} of {total} MB",
  "offline.keeping": "Saving the game for when there's no signal… {done} of {total} MB",
  "offline.starting": "Starting the game…",
  "offline.ready": "Ready to play without a signal.",
  "offline.ask":
    "Save the game on this device, to play without a signal? It uses {size} MB of data.",
  "offline.askNeeded": "The game has to be downloaded once, which uses {size} MB of data.",
  "offline.offer": "Save for offline play ({size} MB)",
  "offline.download": "Download",
  "offline.notNow": "Not now",
  "offline.reload": "Reload",
  "offline.playOnline": "Play online",
  "offline.playHere": "Play here",
  "offline.thisDevice": "On this device",
  "offline.onlyHere": "There's no connection, so these are only the deals played offline.",

  "offline.cut": "The download stopped. It will go on from here when the signal is back.",
  "offline.unsupported":
    "This browser can't run the game, which needs WebAssembly. Try a recent Chrome, Firefox or Safari.",
  "offline.failed":
    "The game could not start. Close other tabs and reload, or try a newer browser. Saved games are safe.",
  "offline.outdated": "There is a newer version of the game. Reload to get it; your match is kept.",
  "offline.notSaving":
    "This browser isn't saving: its storage is full or blocked. You can play on, but free some space or allow site data before you close this page.",
  "offline.savesNewer":
    "Your games were saved by a newer version. They are safe: reload when you have a signal.",
  "offline.evicted":
    "This browser has cleared the games that were saved here. Add Pusoy to your home screen to make that less likely.",
  "offline.notKept":
    "There's no room to keep the game on this device, so it needs a signal. Free some space and reload.",
  "offline.noSuchMatch":
    "That match isn't saved in this browser. Start a new one from the home page.",
  "offline.otherTab": "This match is now open in another tab.",
} as const;
