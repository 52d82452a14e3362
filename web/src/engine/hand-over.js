// The game takes the place of the board that was played while it downloaded: see ../loader/first-board.

/**
 * Gives the game the first board's moves, or keeps it waiting behind a warm-up that is in use.
 * The game runs either way, so that the page API does not depend on the pupil.
 * @param {import("../loader/shell.js").Shell} shell
 * @param {HTMLElement} host
 * @param {import("./game.js").Game} game
 * @param {import("./engine.js").Engine["call"]} call
 */
export function handOver(shell, host, game, call) {
  const board = shell.firstBoard();
  if (!board) {
    shell.remove();
    return game.layOut();
  }
  const { moves, lifted } = board.tower;
  const pairs = moves.map(({ from, to }) => `${from}${to}`).join("");
  const isTaken = !board.isTouched() || (!board.isWarmUp() && call("take-over", pairs, String(lifted)));
  if (isTaken) {
    const peg = board.focusedPeg();
    shell.giveWay(game.shown);
    game.refresh();
    game.layOut();
    document.getElementById(`peg:${peg}`)?.focus({ preventScroll: true });
    return;
  }
  call("warmed-up");
  game.refresh();
  host.hidden = true;
  board.markWarmUp();
  shell.say("ready").then(() => {
    shell.remove();
    host.hidden = false;
    // The button that was pressed has gone, and Tab must carry on from the top of the game.
    host.tabIndex = -1;
    host.focus({ preventScroll: true });
    host.addEventListener("blur", () => host.removeAttribute("tabindex"), { once: true });
  });
}
