//! What the verdicts of the solver say about a game.
