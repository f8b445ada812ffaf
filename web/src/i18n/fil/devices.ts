import type { devices as english } from "../en/devices";
import type { Translation } from "../translator";

// Model-written. The terms are listed in docs/translating.md.
export const devices: Translation<typeof english> = {
  "devices.title": "Mga device mo",
  "devices.another": "Maglaro sa ibang device",
  "devices.anotherHelp":
    "Dalhin ang mga upuan at nilaro mo sa ibang phone, computer o browser. Hindi kailangan ng account.",
  "devices.showCode": "Magpakita ng code",
  "devices.qr": "QR code para sa isa mo pang device",
  "devices.scan": "I-scan ito gamit ang isa mo pang device, o i-type ang code sa {address}",
  "devices.keepSecret":
    "Isang beses lang ito gagana, sa loob ng {minutes} minuto. Ang gagamit nito ay maglalaro bilang ikaw at makikita ang baraha mo.",
  "devices.added": "Nakakabit na ang isa mo pang device.",
  "devices.have": "Naglaro ka na ba sa iba?",
  "devices.codeOrKey": "Code o recovery key",
  "devices.link": "Ikabit",
  "devices.onlyYours":
    "Code lang na ikaw mismo ang gumawa ang gamitin. Makikita ng gumawa nito ang baraha at mga nilaro mo.",
  "devices.confirm": "Ikabit ang device na ito?",
  "devices.confirmHelp":
    "Magiging iisang manlalaro ang device na ito at ang nagpakita ng code, kasama ang mga laro ng dalawa.",
  "devices.confirmYes": "Oo, akin pareho",
  "devices.linked": "Nakakabit na. Nandito na ang mga upuan at nilaro mo.",
  "devices.list": "Mga nakakabit na device",
  "devices.unknown": "Isang device",
  "devices.this": "Ang device na ito",
  "devices.seen": "Huling binuksan noong {when}",
  "devices.signOut": "I-sign out",
  "devices.signOutAll": "I-sign out ang lahat ng iba",
  "devices.signOutHelp":
    "Agad na magsasara roon ang mga upuan at nilaro mo, at mananatili rito. Hindi na gagana ang code o recovery key na ginawa roon. Kung baka hawak ng iba ang key mo, gumawa rin ng bago.",
  "devices.wasSignedOut": "Na-sign out ang device na ito mula sa iba, kaya magsisimula ito ulit.",

  "key.title": "Recovery key",
  "key.help":
    "Kapag nawala ang device na ito, maibabalik ng naka-save na key ang mga upuan at nilaro mo.",
  "key.make": "Gumawa ng recovery key",
  "key.made": "Gumawa ka ng isa noong {when}.",
  "key.replace": "Gumawa ng bagong key",
  "key.replaceHelp": "Hindi na gagana ang key na hawak mo ngayon.",
  "key.once":
    "I-save o i-screenshot ito: isang beses lang ito ipapakita. Makakapaglaro bilang ikaw ang sinumang may hawak nito.",
  "key.save": "I-save bilang file",
  "key.file":
    "Ang recovery key mo sa Pusoy. Huwag itong ipakita sa iba. I-type ito sa {address}, o sa “Maglaro sa ibang device” kung nagbago ang address.",

  "ownGames.title": "Dalhin ang mga laro mo",
  "ownGames.help":
    "Nasa isang file ang lahat ng round mo. Maidaragdag ito sa mga nilaro mo sa alinmang Pusoy.",
  "ownGames.download": "I-download ang mga laro ko",
  "ownGames.import": "Ipasok ang mga laro ko",
  "ownGames.added": "{count} round ang naidagdag.",
  "ownGames.known": "{count} ang nandito na dati.",
  "ownGames.skipped": "{count} ang hindi isinama: hindi tapos, o hindi sinasabi kung kanino.",

  "forget.title": "Kalimutan ako",
  "forget.what":
    "Buburahin nito ang mga nilaro, chat at recovery key mo, sa lahat ng device mo. Aalis ka sa mga room mo, at aalisin ang pangalan mo sa bawat round. Mabubura rin sa browser na ito ang mga naka-save na rules, listahan ng iskor at offline na laro. Hindi na ito mababawi.",
  "forget.remains":
    "Mananatili ang mga baraha sa replay ng iba, nang wala ang pangalan mo. Para maitabi ang mga laro mo, i-download muna ang mga ito sa “Mga nilaro”.",
  "forget.yes": "Burahin lahat",
  "forget.working": "Binubura…",
  "forget.done": "Nakalimutan ka na",
  "forget.doneHelp": "Puwede ka pa ring maglaro, bilang bagong manlalaro.",

  "handOver.hint":
    "Naglalaro ka ba rito sa ibang browser? Pumasok, at hingin sa host ang upuan mo.",
  "handOver.ask": "Ako si {name}",
  "handOver.stop": "Huwag nang humiling sa host",
  "handOver.asks": "Hinihingi ni {name} ang upuan ni {owner}, na wala ngayon.",
  "handOver.no": "Hindi",
  "handOver.give": "Ibigay ang upuan",
  "handOver.giveHelp":
    "Makikita ni {name} ang baraha ni {owner} at siya ang magtutuloy. Gawin lang ito kung alam mong iisang tao sila. Sasabihan ang lahat, at mababawi ni {owner} ang upuan.",
  "handOver.yours": "Habang wala ka, ibinigay ng host kay {name} ang upuan at baraha mo.",
  "handOver.takeBack": "Bawiin ang upuan ko",
  "handOver.inSeatOf": "Nasa upuan ni {name}",
  "announced.asked_hand_over": "Hinihingi ni {name} ang upuan ng isang manlalarong wala.",
  "announced.handed_over": "Ibinigay ng host kay {name} ang upuan at baraha ng manlalarong wala.",
  "announced.taken_back": "Binawi ni {name} ang upuan niya.",
  "announced.you.handed_over": "Ibinigay na sa iyo ng host ang upuan.",
};
