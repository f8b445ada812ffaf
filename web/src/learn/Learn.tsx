import { GamePicker } from "../home/GamePicker";
import { chosenGame } from "../home/settings";
import { type Key, t } from "../i18n";
import { useGame } from "../lib/games";
import { go } from "../lib/router";
import { Button } from "../ui/Button";
import { Fan } from "../ui/Card";
import { complain } from "../ui/notices";
import { Page } from "../ui/Page";
import { CHAPTERS, type Chapter } from "./chapters";
import { startLesson } from "./lesson";

export function Learn({ game: asked }: { game: string }) {
  const { name } = useGame(asked || chosenGame.get());
  const { rules = [], strategy = [] } = CHAPTERS[name] ?? {};
  return (
    <Page title={t("learn.title")} wide>
      <div class="learn-start">
        <GamePicker value={name} onChange={(game) => go(`/learn/${game}`, true)} />
        <Button look="primary big" icon="learn" onClick={() => startLesson(name).catch(complain)}>
          {t("learn.lesson")}
        </Button>
        <p class="help centred">{t("learn.lessonHelp")}</p>
      </div>
      <div class="columns">
        <Part title={t("learn.rules")} chapters={rules} />
        <Part title={t("learn.strategy")} chapters={strategy} />
      </div>
      <p class="help centred">{t("learn.houses")}</p>
    </Page>
  );
}

function Part({ title, chapters }: { title: string; chapters: Chapter[] }) {
  return (
    <section class="panel chapters" aria-label={title}>
      <h2>{title}</h2>
      {chapters.map(({ name, picture }) => (
        <div key={name} class="stack">
          <h3>{t(`guide.${name}.title`)}</h3>
          <p>{t(`guide.${name}.text`)}</p>
          {picture.length > 0 && (
            <div class="picture">
              {picture.map((row) => (
                <PictureRow key={row} row={row} />
              ))}
            </div>
          )}
        </div>
      ))}
    </section>
  );
}

function PictureRow({ row }: { row: string }) {
  return (
    <div>
      {row.split(/ ([|>]) /).map((part, index) => {
        if (part === "|") return <span key={index} />;
        if (part === ">") return <small key={index}>{t("learn.beats")}</small>;
        const [cards = "", caption] = part.split("=");
        return (
          <figure key={index}>
            <Fan cards={cards.split(" ")} size="small" />
            {caption && <figcaption>{t(`caption.${caption}` as Key)}</figcaption>}
          </figure>
        );
      })}
    </div>
  );
}
