import { expect, test } from "vitest";
import { ASHA } from "../testing/frames.ts";
import { Face } from "./face.tsx";

const drawn = (seat: object) => Face({ seat: { ...ASHA, ...seat } }).props;

test("people who pick no face get different mascots, which a new name does not change", () => {
  const ids = Array.from({ length: 28 }, (_, place) => place + 1);
  expect(new Set(ids.slice(0, 6).map((id) => drawn({ id }).number)).size).toBe(6);
  expect(new Set(ids.map((id) => JSON.stringify(drawn({ id })))).size).toBe(28);
  expect(drawn({ name: "Bilal" })).toEqual(drawn({}));
  expect(drawn({ face: 3 })).toEqual({ of: "person", number: 3 });
});
