import { useRef, useState } from "preact/hooks";
import { Arrangements } from "../chinese/Arrangements";
import type { DosPlans, StudiedHand } from "../generated/protocol";
import { choicesOf } from "../home/SettingsForm";
import { chosenGame } from "../home/settings";
import { t } from "../i18n";
import { useApi } from "../lib/api";
import { toggled } from "../lib/cards";
import { useGames } from "../lib/games";
import { useOnChange } from "../lib/hooks";
import { saved, useStore } from "../lib/storage";
import { Button } from "../ui/Button";
import { Fan } from "../ui/Card";
import { Segments, Switch, TextField } from "../ui/fields";
import { Page } from "../ui/Page";
import { CardPicker, useTypedCards } from "./CardPicker";
import { StudyRules, useHouse } from "./StudyRules";

const typed = saved("analysed", "");

export function Analyse() {
  const { games } = useGames();
  const settings = useHouse(useStore(chosenGame));
  const { game, preset, rules } = settings;
  const text = useStore(typed);
  const read = useTypedCards(text);
  const cards = read.cards ?? [];
  const [isBanker, setBanker] = useState(false);
  const size = Number(rules.hand_size ?? 13);
  const problem = cards.length > size ? t("analyse.tooMany", { count: size }) : read.problem;
  const hasBanker = rules.banker !== undefined && rules.banker !== "off";
  // Part of a hand can be planned, but only a whole one can be set in rows.
  const isEnough = !problem && cards.length >= (game === "dos" ? 1 : size);
  const body = { game, preset, rules, cards: cards.join(" "), banker: hasBanker && isBanker };
  const { data, error } = useApi<StudiedHand>(isEnough ? "/study/hand" : null, body);
  const advice = !error && data?.advice.game === game ? data.advice : null;

  const answer = useRef<HTMLElement>(null);
  // On a phone the advice is below the deck.
  useOnChange(advice !== null && cards.length === size, (wasWhole) => {
    if (!wasWhole) answer.current?.querySelector(".option")?.scrollIntoView({ block: "nearest" });
  });

  const keeper = (
    <a class="button small" href="/score">
      {t("keeper.title")}
    </a>
  );
  return (
    <Page title={t("analyse.title")} tools={keeper} wide>
      <div class="columns">
        <div class="panel stack">
          <Segments
            label={t("form.game")}
            choices={choicesOf(games).map(({ value, label }) => ({ value, label }))}
            value={game}
            onChange={chosenGame.set}
          />
          <div class="inline-form">
            <TextField
              label={t("analyse.cards")}
              placeholder="3c 10♦ Qs …"
              maxLength={300}
              value={text}
              onInput={typed.set}
            />
            <Button off={!text} onClick={() => typed.set("")}>
              {t("analyse.clear")}
            </Button>
          </div>
          <p class="heading-row help">
            {t("analyse.help")}{" "}
            <strong>{t("analyse.count", { count: cards.length, of: size })}</strong>
          </p>
          <CardPicker
            chosen={read.cards}
            most={size}
            onToggle={(card) => typed.set(toggled(cards, card).join(" "))}
          />
          {hasBanker && (
            <Switch label={t("analyse.banker")} value={isBanker} onChange={setBanker} />
          )}
          <p class="problem sticky" role="alert">
            {problem ?? error?.message}
          </p>
        </div>
        <div class="stack">
          <section ref={answer} class="panel stack" aria-labelledby="advice">
            <h2 id="advice">{t("analyse.advice")}</h2>
            {!advice ? (
              <p class="help">{t("analyse.empty")}</p>
            ) : "plans" in advice ? (
              <Plans plans={advice} />
            ) : (
              <Arrangements advice={advice} />
            )}
          </section>
          <StudyRules settings={settings} />
        </div>
      </div>
    </Page>
  );
}

function Plans({ plans }: { plans: DosPlans }) {
  return plans.plans.map(({ plays }, index) => (
    <div key={index} class="option">
      <span class="heading-row">
        <strong>{index ? t("option.other", { number: index + 1 }) : t("option.best")}</strong>
        <small>{t("plan.count", { count: plays.length })}</small>
      </span>
      <div class="plan">
        {plays.map((play) => (
          <Fan key={play.cards[0]} cards={play.cards} size="small" />
        ))}
      </div>
    </div>
  ));
}
