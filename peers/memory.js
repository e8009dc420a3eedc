// The rules of Memory for the Colyseus server: 32 pairs, compared right after the second flip.

export const PAIRS = 32;

/** A cell holds a face, or one of these two values. */
const FACE_DOWN = -1;
const TAKEN = -2;

/**
 * What both players can see.
 * @typedef {object} State
 * @property {{ [cell: number]: number }} cells
 * @property {{ [seat: number]: number }} scores
 * @property {number} turn The seat that flips next.
 * @property {number} first The first card of this turn, or -1.
 * @property {number} ply The number of flips so far.
 * @property {number} lastCell
 * @property {number} lastFace
 */

export function newState() {
  const cells = Array.from({ length: 2 * PAIRS }, () => FACE_DOWN);
  return { cells, scores: [0, 0], turn: 0, first: -1, ply: 0, lastCell: -1, lastFace: -1 };
}

/** @returns {number[]} The face of each cell, shuffled. */
export function deal() {
  const deck = Array.from({ length: 2 * PAIRS }, (_, i) => i >> 1);
  for (let i = deck.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  return deck;
}

/**
 * @param {State} state
 * @param {number[]} deck
 * @param {number} seat
 * @param {number} cell
 * @returns {boolean} Whether the flip was legal, and so was applied.
 */
export function flip(state, deck, seat, cell) {
  if (seat !== state.turn || state.cells[cell] !== FACE_DOWN) return false;
  state.ply++;
  state.lastCell = cell;
  state.lastFace = deck[cell];
  if (state.first < 0) {
    state.first = cell;
    state.cells[cell] = deck[cell];
    return true;
  }
  if (deck[state.first] === deck[cell]) {
    state.cells[state.first] = TAKEN;
    state.cells[cell] = TAKEN;
    state.scores[seat]++;
  } else {
    state.cells[state.first] = FACE_DOWN;
    state.turn = 1 - seat;
  }
  state.first = -1;
  return true;
}
