import type { offline as english } from "../en/offline";
import type { Translation } from "../translator";

// Model-written. The terms are listed in docs/translating.md.
export const offline: Translation<typeof english> = {
  "offline.loading": "Nilo-load ang laro… {done} sa {total} MB",
  "offline.loadingBots": "Nilo-load ang mga bot at ang coach… {done} sa {total} MB",
  "offline.keeping": "Sine-save ang laro para sa walang signal… {done} sa {total} MB",
  "offline.starting": "Sinisimulan ang laro…",
  "offline.ready": "Puwede nang maglaro kahit walang signal.",
  "offline.ask":
    "I-save ang laro sa device na ito para makapaglaro kahit walang signal? Gagamit ito ng {size} MB na data.",
  "offline.askNeeded":
    "Kailangang i-download ang laro nang isang beses. Gagamit ito ng {size} MB na data.",
  "offline.offer": "I-save para sa offline ({size} MB)",
  "offline.download": "I-download",
  "offline.notNow": "Mamaya na",
  "offline.reload": "I-reload",
  "offline.playOnline": "Maglaro online",
  "offline.playHere": "Dito maglaro",
  "offline.thisDevice": "Sa device na ito",
  "offline.onlyHere": "Walang koneksiyon, kaya mga round lang na nilaro offline ang nandito.",

  "offline.cut": "Naputol ang download. Itutuloy ito mula rito pagbalik ng signal.",
  "offline.unsupported":
    "Hindi kayang patakbuhin ng browser na ito ang laro dahil kailangan ng WebAssembly. Subukan ang bagong Chrome, Firefox o Safari.",
  "offline.failed":
    "Hindi masimulan ang laro. Isara ang ibang tab at i-reload, o sumubok ng mas bagong browser. Ligtas ang mga naka-save na laro.",
  "offline.outdated":
    "May mas bagong bersyon ng laro. I-reload para makuha ito; hindi mawawala ang laban mo.",
  "offline.notSaving":
    "Hindi nakakapag-save ang browser na ito: puno o naka-block ang storage. Puwede kang magpatuloy, pero magbakante ng espasyo o payagan ang site data bago isara ang pahina.",
  "offline.savesNewer":
    "Mas bagong bersyon ang nag-save ng mga laro mo. Ligtas ang mga ito: i-reload kapag may signal ka na.",
  "offline.evicted":
    "Binura ng browser na ito ang mga larong naka-save dito. I-install ang Pusoy sa phone para mas hindi ito maulit.",
  "offline.notKept":
    "Walang espasyo para itabi ang laro sa device na ito, kaya kailangan ng signal. Magbakante ng espasyo at i-reload.",
  "offline.noSuchMatch":
    "Hindi naka-save sa browser na ito ang labang iyon. Magsimula ng bago sa unang pahina.",
  "offline.otherTab": "Bukas na ang larong ito sa ibang tab.",
};
