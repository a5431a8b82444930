import { on } from "offizin/browser";

/** About a kilometre, which is all that a postal code tells. */
const rounded = (degrees: number) => Math.round(degrees * 100) / 100;

async function searchNearby(form: HTMLFormElement): Promise<void> {
  const { coords } = await new Promise<GeolocationPosition>((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(resolve, reject, { timeout: 15_000 }),
  );
  const body = JSON.stringify({ latitude: rounded(coords.latitude), longitude: rounded(coords.longitude) });
  const answer = await fetch("/api/places/postal-code", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  const { code } = (await answer.json()) as { code?: string };
  if (!code) throw new Error("No postal code is near");
  location.assign(`${form.action}?${new URLSearchParams({ q: code })}`);
}

export default function takeOverLocating(): void {
  on<"click", HTMLButtonElement>("click", "[data-locate]", (button) =>
    searchNearby(button.form as HTMLFormElement).catch(() =>
      button.nextElementSibling?.replaceChildren(button.dataset.locate ?? ""),
    ),
  );
}
