// The game's words and the ways to its screens. Tests name a phrase, and never spell it out.

import { readFileSync } from "node:fs";

/** A phrase as a catalogue has it. */
export function phrase(name, language = "en") {
  const catalogue = readFileSync(new URL(`../../languages/${language}.txt`, import.meta.url), "utf8");
  const wording = catalogue.match(new RegExp(`^${name} = (.*)$`, "m"));
  if (!wording) throw new Error(`${language}.txt has no ${name}`);
  return wording[1];
}

export const literally = (text) => text.replace(/[.*+?^$()[\]{}|\\]/g, "\\$&");

/** Matches a phrase with anything in its placeholders. */
export function like(name, language = "en") {
  return new RegExp(phrase(name, language).split(/\{.*?\}/).map(literally).join(".*"), "i");
}

/** Matches the name of any direction, as a hint words it. */
export const ANY_WAY = new RegExp(`\\b(${["WayLeft", "WayUp", "WayRight", "WayDown"].map((name) => phrase(name)).join("|")})\\b`, "i");

/** The buttons that lead from the play screen to each of these screens. */
export const WAY_TO = {
  backup: ["Menu", "Settings", "Backup"],
  fromPosition: ["Menu", "NewGame", "FromPosition"],
  pastGames: ["Menu", "MyGames", "PastGames"],
  seed: ["Menu", "NewGame", "PlainGame", "MoreOptions"],
  settings: ["Menu", "Settings"],
  share: ["Menu", "MyGames", "ThisGame", "Share"],
};
