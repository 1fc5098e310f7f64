//! The interactive parts that are more than a timeline. Each is a pure [`crate::player::Screen`].

mod course;
mod field;
mod formula_fields;
mod sitting;
#[cfg(test)]
mod tests;
mod workbench;

pub use course::Course;
pub use formula_fields::FormulaFields;
pub use sitting::Mode;
pub use workbench::Workbench;
