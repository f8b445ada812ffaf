import "./fakeBrowser.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { cleanName, codeIn, readCode, sealed, writeCode } from "../src/rules/code.ts";
import { differences } from "../src/rules/compare.ts";
import { forget, save, savedCodes, savedRules } from "../src/rules/saved.ts";

const option = (name, kind, values, only_when = {}) => ({
  ...{ name, label: name, kind, only_when, range: [0, 9] },
  choices: values.map((value) => ({ value, label: `<${value}>` })),
});
const USUAL = { bonus: true, pays: { low: 1, high: 2 }, sweep: 0 };
const GAME = {
  name: "toy",
  presets: [{ name: "standard", rules: USUAL }],
  formats: [{ name: "points" }],
  options: [
    option("bonus", "choice", [true, false]),
    option("pays", "paytable", ["low", "high"], { bonus: [true] }),
    option("sweep", "number", []),
  ],
};
const MATCH = { game: "toy", preset: "standard", format: "points", deals: 5, players: 3 };
const OURS = {
  ...{ ...MATCH, name: "<b>Kina Niño 🃏</b>", target: null },
  rules: { bonus: true, pays: { low: 1, high: 7 }, sweep: 2 },
};
const CODE = writeCode(GAME, OURS);
const read = (code) => readCode([GAME], code);
const readWith = (changes) => read(sealed({ ...MATCH, name: "", rules: {}, ...changes }));

test("a code gives back its rules, from any address and amid other words", () => {
  for (const pasted of [
    ` ${CODE}\n`,
    `https://pusoy.example/rules/${CODE}?fbclid=x`,
    `Tara! (https://files.example/rules/pusoy/#/rules/${CODE}). Laro na`,
    `https://chat.example/l.php?u=https%3A%2F%2Fpusoy.example%2Frules%2F${CODE}&h=100%`,
  ]) {
    assert.deepEqual(read(codeIn(pasted)), OURS, pasted);
  }
});

test("a code of the first version stays readable", () => {
  const first =
    "1-eyJuYW1lIjoiPGI-S2luYSBOacOxbyDwn4OPPC9iPiIsImdhbWUiOiJ0b3kiLCJwcmVzZXQiOiJzdGFuZGFyZCIsImZvcm1hdCI6InBvaW50cyIsInBsYXllcnMiOjMsImRlYWxzIjo1LCJydWxlcyI6eyJwYXlzIjp7ImxvdyI6MSwiaGlnaCI6N30sInN3ZWVwIjoyfX0-3cf8aece";
  assert.deepEqual(read(first), OURS);
});

test("a code that is cut short or changed anywhere is damaged", () => {
  for (let at = 0; at < CODE.length; at++) {
    const changed = CODE.slice(0, at) + (CODE[at] === "7" ? "8" : "7") + CODE.slice(at + 1);
    for (const code of [CODE.slice(0, at), changed]) assert.equal(read(code).fault, "damaged");
  }
  for (const content of [null, [], "x", {}]) assert.equal(read(sealed(content)).fault, "damaged");
  for (const changes of [{ name: {} }, { rules: [] }, { deals: "5" }, { players: 2.5 }])
    assert.equal(readWith(changes).fault, "damaged");
});

test("a newer code is refused, and what is unknown is named", () => {
  assert.deepEqual(read(sealed("anything", 2)), { fault: "newer" });
  for (const [changes, unknown] of [
    [{ game: "tong-its" }, "tong-its"],
    [{ preset: "cebu" }, "cebu"],
    [{ format: "league" }, "league"],
    [{ teams: 2 }, "teams"],
    [{ rules: { jokers: true } }, "jokers"],
    [{ rules: { constructor: 1 } }, "constructor"],
    [{ rules: { bonus: 1 } }, "bonus=1"],
    [{ rules: { sweep: 10 } }, "sweep=10"],
    [{ rules: { pays: { royal: 3 } } }, "pays"],
  ]) {
    assert.deepEqual(readWith(changes), { fault: "newer", unknown });
  }
});

test("a name is one short line", () => {
  assert.equal(cleanName("  Kina\n\tLola\u202e\0 "), "Kina Lola");
  assert.equal(cleanName("🃏".repeat(99)), "🃏".repeat(30));
  assert.equal(cleanName("\u200b \u3164"), "");
});

test("saving replaces only the same name, and keeps what a newer version saved", () => {
  const newer = sealed("anything", 2);
  savedCodes.set([newer, 7]);
  save(GAME, { ...OURS, name: "Lola" });
  save(GAME, { ...OURS, name: "Work" });
  save(GAME, { ...OURS, name: "lola", deals: 8 });
  const kept = () => savedRules(GAME).map(({ name, deals }) => `${name} ${deals}`);
  assert.deepEqual(kept(), ["lola 8", "Work 5"]);
  forget(savedRules(GAME)[0].code);
  assert.deepEqual([kept(), savedCodes.get()[0]], [["Work 5"], newer]);
});

test("only rules in use count as differences", () => {
  const told = (rules, usual) =>
    differences(GAME, rules, usual).map(({ here, usually }) => `${here} / ${usually}`);
  const off = { ...OURS.rules, bonus: false, sweep: 0 };
  assert.deepEqual(told(OURS.rules, USUAL), ["<high> 7 / <high> 2", "2 / 0"]);
  assert.deepEqual(told(off, USUAL), ["<false> / <true>"]);
  assert.deepEqual(told(off, { ...USUAL, bonus: false }), []);
  assert.deepEqual(told({ ...off, bonus: true }, off), ["<true> / <false>", "<high> 7 / null"]);
});
