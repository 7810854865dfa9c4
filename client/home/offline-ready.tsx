import { useEffect, useState } from "preact/hooks";
import { Icon } from "../ui/icon.tsx";
import { type Site, usePage } from "../ui/page.ts";

/** A worker takes charge only once it holds all its files, which under Save-Data are just a few. */
async function isKept({ files, lang }: Site): Promise<boolean> {
  const worker = navigator.serviceWorker?.controller;
  if (!worker || new URL(worker.scriptURL).searchParams.has("lean")) return false;
  // The worker may still be that of another release or language.
  return Boolean(await caches.match(`${files}words/${lang}/extras.js`));
}

/** Says so once the device holds all that offline play needs. */
export function OfflineReady() {
  const { t, site } = usePage();
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const look = () => isKept(site).then(setReady, () => {});
    look();
    navigator.serviceWorker?.addEventListener("controllerchange", look);
    return () => navigator.serviceWorker?.removeEventListener("controllerchange", look);
  }, []);
  return ready ? (
    <p id="offline-ready" class="muted">
      <Icon name="tick" /> {t("menu.offline_ready")}
    </p>
  ) : null;
}
