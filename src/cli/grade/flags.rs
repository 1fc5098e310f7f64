//! The flags that override a guess about how a checker is called. `watch` has them too.

use anyhow::{Result, bail};
use clap::Args;

use crate::grading::answers::Vocabulary;
use crate::grading::calling::call::{BoardForm, CallChoices};

#[derive(Debug, Args)]
#[group(id = "calling")]
pub struct CallFlags {
    /// The function to call, if it is not obvious
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// Run the whole file for each board: it reads one row on each line, and prints its answer last
    #[arg(long, conflicts_with = "function")]
    script: bool,
    /// How to hand over a board, if the guess is wrong
    #[arg(long, value_name = "FORM")]
    board_as: Option<BoardForm>,
    /// What the checker says for true and for false, if the guess is wrong
    #[arg(long, num_args = 2, value_names = ["TRUE", "FALSE"], action = clap::ArgAction::Set, allow_negative_numbers = true)]
    answers: Vec<String>,
}

impl CallFlags {
    pub fn vocabulary(&self) -> Result<Vocabulary> {
        match &self.answers[..] {
            [yes, no] if yes.trim().eq_ignore_ascii_case(no.trim()) => {
                bail!(
                    "--answers needs two different answers: the one for true, then the one for false."
                )
            }
            [yes, no] => Ok(Vocabulary::given(yes, no)),
            _ => Ok(Vocabulary::default()),
        }
    }

    pub fn choices(&self) -> CallChoices {
        CallChoices { function: self.function.clone(), script: self.script, form: self.board_as }
    }
}
