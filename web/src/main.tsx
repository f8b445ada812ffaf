// First, so that each game's styles come after the shared ones.
import "./styles/index.css";
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DevicesPage } from "./devices/DevicesPage";
import { resumeGuest } from "./devices/session";
import { studyPages } from "./games/lookup";
import type { Games } from "./generated/protocol";
import { Friends } from "./home/Friends";
import { HistoryPage } from "./home/HistoryPage";
import { Home } from "./home/Home";
import { language, t } from "./i18n";
import { Learn } from "./learn/Learn";
import { loadGames } from "./lib/api";
import { ignoreDoubleTaps } from "./lib/doubleTap";
import { GamesContext } from "./lib/games";
import { prefs } from "./lib/prefs";
import { path } from "./lib/router";
import { useStore } from "./lib/storage";
import { OfflineBanner } from "./offline/OfflineStatus";
import { isSite } from "./offline/site";
import { startOffline } from "./offline/start";
import { ReplayPage } from "./replay/ReplayPage";
import { RoomPage } from "./room/RoomPage";
import { RulesPage } from "./rules/RulesPage";
import { Analyse } from "./study/Analyse";
import { Announcements, Toast } from "./ui/notices";
import { Loading, Problem } from "./ui/Page";

const RETRY_MS = 2000;
const NEED_A_SERVER = ["friends", "devices"];

function Route({ address }: { address: string }) {
  const [, section = "", name = ""] = address.split("/");
  if (isSite && NEED_A_SERVER.includes(section)) return <Problem text={t("problem.noPage")} />;
  switch (section) {
    case "":
      return <Home />;
    case "r":
      return <RoomPage key={name} code={name} />;
    case "friends":
      return <Friends />;
    case "replay":
      return <ReplayPage key={name} id={name} />;
    case "rules":
      return <RulesPage key={name} code={name} />;
    case "analyse":
      return <Analyse />;
    case "learn":
      return <Learn game={name} />;
    case "history":
      return <HistoryPage />;
    case "devices":
      return <DevicesPage />;
    default: {
      const found = studyPages().find((page) => page.path === section);
      return found ? <found.Page /> : <Problem text={t("problem.noPage")} />;
    }
  }
}

function App() {
  const [address, languageTag] = [useStore(path), useStore(language)];
  const fourColour = useStore(prefs.fourColour);
  const [games, setGames] = useState<Games | null>(null);
  const [failures, setFailures] = useState(0);

  useEffect(() => {
    document.documentElement.lang = languageTag;
    loadGames().then(setGames, () => setTimeout(() => setFailures(failures + 1), RETRY_MS));
  }, [languageTag, failures]);
  useEffect(() => {
    document.documentElement.classList.toggle("four-colour", fourColour);
  }, [fourColour]);

  if (!games) return <Loading text={t(failures ? "link.unreachable" : "loading")} />;
  return (
    <GamesContext.Provider value={games}>
      <Route address={address} />
      <OfflineBanner />
      <Toast />
      <Announcements />
    </GamesContext.Provider>
  );
}

ignoreDoubleTaps();
render(<App />, document.getElementById("app") as HTMLElement);
resumeGuest();
startOffline();
