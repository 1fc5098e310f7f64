//! Judges a learner's checker: what to call, which boards to give it, what its answers show, and why.
//!
//! Nothing here runs a program. A host does that, behind [`examinee::Examinee`].

pub mod answers;
pub mod assessment;
pub mod best_file;
pub mod boards;
pub mod calling;
pub mod certainty;
pub mod diagnosis;
pub mod doubt;
mod evidence;
pub mod examinee;
pub mod examiner;
pub mod finding;
mod fit;
pub mod grade;
pub mod lines;
pub mod mishap;
pub mod notebook;
pub mod python;
pub mod score;
pub mod starter;
pub mod student;
#[cfg(test)]
mod tests;
pub mod transcript;
pub mod watching;
