//! What the verdicts of the solver say about a game, for the window and the command line alike.
//!
//! Nothing here claims more than was proved: a win needs a solution, and a loss needs a proof.

mod choice;
mod colours;
mod explanation;
mod finishes;
mod grade;
mod labels;
mod loss;
mod plan;
mod reason;
mod turning_point;

pub use choice::{WrongChoice, choices, losing_jump};
pub use colours::ThreeColours;
pub use explanation::{Explanation, Pointing, Sign, jump_name, jump_names};
pub use finishes::Finishes;
pub use grade::{Grade, Grades, grade, review};
pub use labels::{Label, labels};
pub use loss::{best_try, explain_loss};
pub use plan::{Aim, Block, Plan, Shape, Stage};
pub use reason::Reason;
pub use turning_point::{Mistake, TurningPoint};
