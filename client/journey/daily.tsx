// Today's deal, before its first card: what it is, who waits there, and the week so far.

import { dailySetup } from "../game/daily.ts";
import { visitTo } from "../memory/visits.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Portrait } from "../ui/face.tsx";
import { Icon } from "../ui/icon.tsx";
import { botName } from "../ui/names.ts";
import { useMemory, usePage } from "../ui/page.ts";
import { dateOf, isDate, streak, weekUpTo } from "./days.ts";
import { dateWords, resultWords, ShareDay } from "./share-day.tsx";

/** `asked` is the date in a friend's link. */
export function Daily({ asked = "" }: { asked?: string }) {
  const { t, site, begin } = usePage();
  const memory = useMemory();
  const today = dateOf(new Date());
  // A messenger may leave a full stop on the link.
  const date = [asked.slice(0, 10)].find(isDate) ?? today;
  const setup = {
    ...dailySetup(date, site.standard),
    bot_delay_ms: memory.get("solo").bot_delay_ms,
  };
  const day = memory.get("days")[date];
  const begun = visitTo(memory, `daily-${date}`)?.left;
  const title =
    date === today
      ? t("home.daily")
      : t("journey.share_title", {
          date: dateWords(site.lang, date, { day: "numeric", month: "long" }),
        });
  return (
    <Dialog
      title={title}
      class="daily"
      foot={
        <div class="pair">
          {day && <ShareDay date={date} />}
          <Button
            id="play-daily"
            look={day ? "" : "primary big"}
            data-first
            onClick={() => begin("daily", setup, date)}
          >
            {t(day ? "journey.daily_see" : begun ? "home.resume" : "journey.play")}
          </Button>
        </div>
      }
    >
      <div class="cloth">
        <p class="leaf">
          <span>{dateWords(site.lang, date, { month: "long" })}</span>{" "}
          <b>{Number(date.slice(8))}</b>
        </p>
        <ul aria-label={t("home.opponents")}>
          {setup.bots.map(({ number }) => (
            <li key={number}>
              <Portrait of="bot" number={number} />
              {botName(t, number)}
            </li>
          ))}
        </ul>
      </div>
      {day ? <h3>{resultWords(t, day)}</h3> : <p>{t("journey.daily_about")}</p>}
      {date === today && <Week today={today} />}
    </Dialog>
  );
}

function Week({ today }: { today: string }) {
  const { t, site } = usePage();
  const days = useMemory().get("days");
  const count = streak(days, new Date());
  return (
    <>
      <div class="week" aria-hidden="true">
        {weekUpTo(today).map((date) => (
          <span key={date}>
            <i class={days[date] && "played"}>
              {days[date] && <Icon name={days[date].place === 1 ? "crown" : "tick"} />}
            </i>
            {dateWords(site.lang, date, { weekday: "narrow" })}
          </span>
        ))}
      </div>
      <p class="muted small">
        {count > 0 && <b>{t("home.streak", { count })} · </b>}
        {t("journey.daily_next")}
      </p>
    </>
  );
}
