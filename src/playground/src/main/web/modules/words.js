// Says in a line what each id means.

/** @type {Record<string, string>} */
const SYSTEMS = {
  srs: "The Super Rotation System of most modern games: it tries up to five spots, in a fixed order.",
  "srs-if-chain": "A tutorial's SRS, written as nested ifs. Its mistakes in the I's kicks are kept on purpose.",
  "wall-offset": "A simple scheme: push the piece out of the wall, and try that one spot.",
  "wall-offset-floor": "Pushes the piece out of the wall or the floor, and tries that one spot.",
  "no-kicks": "Turns the piece where it is, or not at all.",
  "no-kicks-180": "Never kicks, but has a half turn.",
  "srs-plus": "TETR.IO's default: SRS with a half turn, and I kicks that are alike on both sides.",
  "srs-x": "TETR.IO's SRS-X: SRS with a half turn that kicks a long way.",
  "srs-tetrio-180": "What TETR.IO calls SRS: the usual kicks, and a half turn.",
  "srs-jstris-180": "SRS with the half turn of Jstris, which has one kick.",
  "srs-nullpomino-180": "SRS with the half turn of NullpoMino, which kicks a long way.",
  "arika-srs": "The World rule of the arcade game TGM3: SRS with other I kicks.",
  "arika-srs-180": "TGM3's World rule, with NullpoMino's half turn.",
  ars: "The system of the TGM arcade games: it kicks one column right or left, and never the I.",
  "ars-ti": "TGM3's Classic rule: ARS with I kicks, and one kick off the floor for each piece.",
  nes: "Nintendo's NES game, which never kicks.",
  "game-boy": "The Game Boy game, which never kicks.",
  "game-boy-color": "The Game Boy Color game, which has one diagonal kick.",
  sega: "Sega's 1988 arcade game, which never kicks.",
  "sega-extended": "Sega's turns, with a kick off a wall for every piece but the I.",
  tengen: "Tengen's NES game, which has one kick, to the left.",
  dtet: "The fan game DTET, which kicks sideways and downward, and has a half turn.",
  "tetra-x": "The Tetra-X system, which TETR.IO also offers. It has a half turn.",
  asc: "The fan game Ascension: a long list of kicks, and even the O moves as it turns.",
  "asc-plus": "Ascension's system, with kicks for the half turn too.",
  trs: "Techmino's default, whose kicks are more forgiving than those of SRS.",
  "cultris-2": "Cultris II, which has one list of kicks for every turn.",
  "your function": "Your JavaScript, as it now stands in the Compare view.",
  "your kick file": "Your kick file, as it now stands in the Compare view.",
  "your entry": "The right table, but with this one entry as your text has it.",
};

/** @param {string} id a system's, perhaps with wrappers as in srs+undo */
export function aboutSystem(id) {
  const [base = "", ...wrappers] = id.split("+");
  if (!Object.hasOwn(SYSTEMS, base)) return "";
  return SYSTEMS[base] + (wrappers.length > 0 ? ` Changed by ${wrappers.join(" and ")}.` : "");
}

/** @type {Record<string, string>} */
const SPIN_RULES = {
  "t-spin": "only a T spins, when three of the corners around its centre are filled",
  "t-spin-plus": "as t-spin, and a T that cannot move makes at least a mini",
  "all-spin": "as t-spin, and any other piece that cannot move makes a full spin",
  "all-spin-plus": "as t-spin-plus, and any other piece that cannot move makes a full spin",
  "all-mini": "as t-spin, and any other piece that cannot move makes a mini",
  "all-mini-plus": "as t-spin-plus, and any other piece that cannot move makes a mini",
  handheld: "T, J, L, S and Z spin when three of their corners are filled",
  "mini-only": "every spin is a mini",
  stupid: "every turn that ends on the ground is a full spin",
  "no-spin": "nothing is a spin",
  immobile: "any piece that cannot move makes a full spin",
};

/** @param {string} id */
export function aboutSpinRule(id) {
  const words = SPIN_RULES[id.replace("-narrow", "")];
  const narrow = id.includes("-narrow") ? "; only a downward kick makes a mini full" : "";
  return words ? `Under ${id}, ${words}${narrow}.` : "";
}
