import type { room as english } from "../en/room";
import type { Translation } from "../translator";

// Model-written. The terms are listed in docs/translating.md.
export const room: Translation<typeof english> = {
  "join.title": "Niyayaya ka ni {host} sa {game}",
  "join.sit": "Umupo",
  "join.watch": "Manood",
  "join.onlyWatch": "Manood lang",
  "join.underWay": "Nagsimula na ang laban. Makakaupo ka sa susunod na setup ng mesa.",

  "invite.title": "Magyaya",
  "invite.code": "Room code",
  "invite.help": "Sabihin, ipa-scan o ipadala ang link.",
  "invite.qr": "QR code ng link ng room",
  "invite.link": "Link",
  "invite.copy": "Kopyahin",
  "invite.share": "I-share",
  "invite.copied": "Nakopya na ang link.",
  "invite.copyByHand": "Naka-select na ang link. Kopyahin ito mula roon.",
  "invite.local":
    "Sa computer na ito lang mabubuksan ang link. Para makasali ang mga phone sa Wi-Fi ninyo, simulan ang Pusoy gamit ang --host 0.0.0.0",

  "lobby.title": "{game} room",
  "lobby.seats": "Mga upuan",
  "lobby.empty": "Bakante",
  "lobby.sit": "Umupo",
  "lobby.stand": "Manood lang",
  "lobby.bot": "Bot: {level}",
  "lobby.addBot": "Dagdag bot",
  "lobby.noBot": "Walang bot",
  "lobby.seatHolds": "Bot sa upuan {number}",
  "lobby.settings": "Settings",
  "lobby.start": "Simulan",
  "lobby.botsFill": ["Bot ang sa bakante", "Bot ang sa {count} bakante"],
  "lobby.full": "Puno na ang mesa",
  "lobby.waitingFor": "Hinihintay na simulan ni {host}",
  "lobby.startsIn": "Magsisimula sa {count} s",

  "people.title": "Mga nandito",
  "people.host": "Host",
  "people.watching": "Miron",
  "people.remove": "Alisin si {name}",
  "people.removeYes": "Alisin",
  "people.removeHelp":
    "Hindi na siya makakabalik sa room na ito. Kung may laban, bot ang papalit sa kanya.",
  "people.rename": "Palitan ang pangalan ko",
  "people.save": "I-save",

  "chat.title": "Chat",
  "chat.empty": "Mangumusta ka.",
  "chat.muted": "Naka-mute ang chat.",
  "chat.message": "Message",
  "chat.send": "I-send",
  "chat.mute": "I-mute",
  "chat.unmute": "I-unmute",
  "chat.muteAll": "I-mute ang chat",
  "chat.unmuteAll": "I-unmute ang chat",

  "phrase.luck": "Good luck!",
  "phrase.nice": "Ang galing!",
  "phrase.hurry": "Ikaw na!",
  "phrase.ouch": "Aray!",
  "phrase.again": "Isa pa?",
  "phrase.thanks": "Salamat sa laro!",
};
